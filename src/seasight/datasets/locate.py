"""Finding the image files that an annotation file names."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from seasight.datasets.dataset import split_named
from seasight.datasets.names import join_names, parts
from seasight.errors import SeasightError
from seasight.files import files_under, relative_name
from seasight.media import IMAGE_SUFFIXES


class ImageFolder:
    """The folder in or under which a data set's images lie. It is searched only if a name leads nowhere."""

    def __init__(self, root: Path, search: bool = True) -> None:
        self.root, self._search = root, search

    @cached_property
    def names(self) -> list[str]:
        """Every image under the root."""
        return [relative_name(path, self.root) for path in files_under(self.root, IMAGE_SUFFIXES, skip_locked=True)]

    def locate(self, written: Sequence[str], file: Path) -> list[str]:
        """The path from the root of each image that `file` names; the name as written if there is no such image."""
        folder = parts(relative_name(file.parent, self.root))
        plain = ["/".join(parts(name)) for name in written]
        if not self._search:
            return plain
        if ".." not in folder and all(self.root.joinpath(*folder, name).is_file() for name in plain):
            return ["/".join((*folder, name)) for name in plain]
        # A file's own folder and split come first: train/1.jpg and test/1.jpg are both written `1.jpg`.
        split = split_named(relative_name(file, self.root))
        pools = [
            [name for name in self.names if folder and parts(name)[: len(folder)] == folder],
            [name for name in self.names if split and split_named(name.rpartition("/")[0]) == split],
            self.names,
        ]
        pool, fits = next(
            ((pool, fits) for pool in pools if any((fits := join_names(written, pool)).values())), ([], {})
        )
        for name, positions in fits.items():
            if len(positions) > 1:
                first, second = (pool[position] for position in positions[:2])
                raise SeasightError(
                    f"{file} names {name}, which could be {first} or {second}. "
                    "Write the folder into the name, or give the right folder as --images."
                )
        return [pool[fits[name][0]] if fits.get(name) else kept for name, kept in zip(written, plain, strict=True)]
