"""Choosing training and validation images."""

from seasight.datasets.dataset import Dataset, Sample
from seasight.errors import SeasightError

_RUNS = 5


def training_and_validation(dataset: Dataset) -> tuple[list[Sample], list[Sample]]:
    """The data set's own splits. Test images are in neither.

    Without a validation split, a tenth of the training images are held out, as a few runs of neighbours in
    name order: frames of one dive sort together, and a random draw would put their twins on both sides.
    """
    training = sorted((s for s in dataset.samples if s.split in {"train", None}), key=lambda sample: sample.name)
    validation = list(dataset.split("val").samples)
    if len(training) < (1 if validation else 2):
        raise SeasightError(f"The data set has {len(training)} training images. Add some to its 'train' split.")
    if validation:
        return training, validation
    count = max(len(training) // 10, 1)
    runs = min(_RUNS, count)
    held = {(run + 1) * len(training) // runs - 1 - i for run in range(runs) for i in range(count // runs)}
    return [s for i, s in enumerate(training) if i not in held], [training[i] for i in sorted(held)]
