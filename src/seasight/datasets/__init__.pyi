from .dataset import Dataset as Dataset
from .dataset import Sample as Sample
from .formats import read_dataset as read_dataset
