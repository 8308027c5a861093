import pytest

from seasight.datasets.names import join_names


@pytest.mark.parametrize(
    ("written", "known", "expected"),
    [
        (["a/1.jpg", "b/1.jpg"], ["x/b/1.jpg", "x/a/1.jpg"], [[1], [0]]),
        (["1.jpg"], ["a/1.jpg", "b/1.jpg"], [[0, 1]]),
        (["C:\\old\\1.JPG", "2"], ["images/1.jpg", "images/2.png"], [[0], [1]]),
        (["a.jpg", "A.jpg"], ["x/A.jpg", "x/a.jpg"], [[1], [0]]),
        (["re\u0301cif.jpg"], ["récif.jpg"], [[0]]),
        (["a.jpg", "./a.jpg"], ["a.jpg"], [[0], [0]]),
        (["a.jpg", "a.png"], ["a.jpg"], [[0], []]),
        (["a/1.jpg", "b/1.jpg"], ["b/1.jpg"], [[], [0]]),
        (["a/1.jpg", "b/1.jpg"], ["1.jpg"], [[], []]),
        (["a/1.jpg", "b/2.jpg"], ["a/1.jpg", "a/2.jpg"], [[0], []]),
        (["a/1.jpg", "b/2.jpg"], ["all/1.jpg", "all/2.jpg"], [[0], [1]]),
        ([""], ["a.jpg"], [[]]),
    ],
)
def test_join(written, known, expected):
    assert list(join_names(written, known).values()) == expected
