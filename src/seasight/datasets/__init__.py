"""Annotated data sets, and the file formats that hold boxes."""

from seasight.datasets.dataset import Dataset, Sample
from seasight.datasets.formats import read_dataset

__all__ = ["Dataset", "Sample", "read_dataset"]
