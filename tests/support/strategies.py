"""Random boxes for property-based tests. A coarse grid makes ties and exact overlaps common."""

from hypothesis import strategies as st

from seasight import Boxes

CLASSES = ("a", "b", "c")


@st.composite
def boxes(draw, scored=False, crowds=False, most=8):
    corner, side = st.integers(0, 4), st.integers(4, 8)
    score = st.sampled_from([0.1, 0.3, 0.5, 0.7, 0.9]) if scored else st.just(1.0)
    crowd = st.sampled_from([False, False, False, crowds])
    rows = draw(st.lists(st.tuples(corner, corner, side, side, st.integers(0, 2), score, crowd), max_size=most))
    corners = [(4 * x, 4 * y, 4 * (x + w), 4 * (y + h)) for x, y, w, h, *_ in rows]
    return Boxes.of(corners, [r[4] for r in rows], CLASSES, [r[5] for r in rows], [r[6] for r in rows])


def surveys(least=1, most=6):
    """Lists of (annotations, detections), one pair per image, with at least one object."""
    images = st.lists(st.tuples(boxes(crowds=True), boxes(scored=True)), min_size=least, max_size=most)
    return images.filter(lambda pairs: any((~truth.crowd).any() for truth, _ in pairs))
