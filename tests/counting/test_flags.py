"""Frames that are unlike a model's training images."""

import polars as pl

from seasight.counting.flags import flag
from seasight.detection.manifest import Conditions


def test_an_unseen_combination_is_flagged():
    examples = [[level, level / 4] for level in range(20, 200, 2)]
    ranges = {"median_luminance": (20, 200), "rms_contrast": (5, 50)}
    seen = Conditions(working_size=960, ranges=ranges, examples=examples, reach=0.5)
    table = flag(pl.DataFrame({"median_luminance": [100.0, 20.0, 10.0], "rms_contrast": [26.0, 49.0, 6.0]}), seen)
    assert table["flagged"].to_list() == [False, True, True]
    assert table["flag_reason"][1].endswith("than the training images most like it")
    assert table["flag_reason"][2] == "darker than the training images"
