"""Every measurement of one frame."""

from seasight.domains.appearance import APPEARANCE_MEASUREMENTS
from seasight.domains.composition import BACKGROUND_MEASUREMENTS, OBJECT_MEASUREMENTS

MEASUREMENTS = (*APPEARANCE_MEASUREMENTS, *OBJECT_MEASUREMENTS, *BACKGROUND_MEASUREMENTS)
