"""Near-duplicates: a picture saved again, scaled, recoloured or mirrored, or the next frame of a still camera."""

import hashlib
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from seasight.datasets.dataset import Sample
from seasight.errors import Failure
from seasight.media import Pixels, map_frames

SIMILARITY = 0.5

_SIDE, _BAND = 64, 20
_V, _U = np.nonzero(np.hypot(*np.mgrid[:_BAND, :_BAND]) >= 5)  # the lowest frequencies show only the lighting
_MIRROR = np.where(_U % 2, -1, 1).astype(np.float32)
_BLOCK = 4096  # fingerprints that are compared all with all
_BUCKET, _TABLES = 256, 48
_PER_IMAGE = 8

Floats = NDArray[np.float32]
Ints = NDArray[np.int64]


@dataclass(frozen=True, eq=False)
class Duplicates:
    """Pairs of near-duplicates, as positions in a list of samples, the most alike first.

    Of a large family not every pair is listed, but enough to join it up, and for each image one in another split.
    """

    first: Ints
    second: Ints
    similarity: Floats


def fingerprint(rgb: Pixels) -> Floats:
    """A unit vector of a picture's structure. Near-duplicates have a product near 1, and unrelated pictures near 0.

    It holds the middle cosine frequencies of the picture's detail, after every part is given the same contrast.
    Otherwise any two murky frames would match by their fall of light, or by a vehicle's arm in one corner.
    """
    grey = cv2.resize(
        cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY).astype(np.float32), (_SIDE, _SIDE), interpolation=cv2.INTER_AREA
    )
    smooth = cv2.GaussianBlur(grey, (0, 0), 1.2)
    detail = cv2.Laplacian(smooth, cv2.CV_32F)[3:-3, 3:-3].copy()  # at the edge, any slope looks curved
    contrast = np.sqrt(cv2.GaussianBlur(detail * detail, (0, 0), 2.5))
    vector = cv2.dct(detail / (contrast + 0.03))[_V, _U]
    if contrast.max() < 0.1:  # too plain to have a structure: only exact copies match
        vector = np.random.default_rng(list(hashlib.sha256(rgb.tobytes()).digest())).standard_normal(len(_U))
    return (vector / np.linalg.norm(vector)).astype(np.float32)


def fingerprints(samples: Sequence[Sample], failures: list[Failure]) -> Floats:
    """A row for each sample. One that cannot be read has zeros, and is logged and added to `failures`."""
    vectors = np.zeros((len(samples), len(_U)), np.float32)
    position = {sample: i for i, sample in enumerate(samples)}
    for sample, vector in map_frames(lambda _, f: fingerprint(f.pixels), samples, 3 * _SIDE, failures, "Comparing"):
        vectors[position[sample]] = vector
    return vectors


def has_duplicate(vector: Floats, others: Floats) -> bool:
    """Whether a fingerprint, as it is or mirrored, reaches `SIMILARITY` with any of the others."""
    return bool((np.einsum("ij,kj->ik", others, [vector, vector * _MIRROR]) >= SIMILARITY).any())


def find_duplicates(samples: Sequence[Sample], vectors: Floats) -> Duplicates:
    """The near-duplicates among the samples, given their `fingerprints`."""
    return similar_pairs(vectors, np.unique([sample.split or "" for sample in samples], return_inverse=True)[1])


def similar_pairs(vectors: Floats, split: Ints) -> Duplicates:
    """The pairs of fingerprints, as they are or mirrored, that reach `SIMILARITY`."""
    count = len(vectors)
    both = np.concatenate([vectors, vectors * _MIRROR])
    duplicates = Duplicates(np.zeros(0, np.int64), np.zeros(0, np.int64), np.zeros(0, np.float32))
    for buckets in _partitions(both):
        ends = np.concatenate([duplicates.first, duplicates.second])
        across = split[duplicates.first] != split[duplicates.second]
        wants_more = np.bincount(ends, minlength=count) < _PER_IMAGE
        wants_across = np.bincount(ends[np.tile(across, 2)], minlength=count) == 0
        family = families(count, duplicates)
        found = [(duplicates.first, duplicates.second, duplicates.similarity)]
        for members in buckets:
            owner = members % count
            block = both[members]
            similarity = block @ block.T
            close = (similarity >= SIMILARITY) & (owner[:, None] != owner)
            if len(involved := np.flatnonzero(close.any(axis=1))):
                cells = np.ix_(involved, involved)
                owner = owner[involved]
                similarity = np.where(close[cells], similarity[cells], 0)
                across_only = similarity * (split[owner, None] != split[owner]) * wants_across[owner, None]
                rows, columns = _enough_pairs(similarity, wants_more[owner], across_only, family[owner])
                pairs = np.sort([owner[rows], owner[columns]], axis=0)
                found.append((pairs[0], pairs[1], similarity[rows, columns]))
        first, second, similarity = map(np.concatenate, zip(*found, strict=True))
        order = np.lexsort((second, first, -similarity.round(3)))
        kept = order[np.sort(np.unique((first * count + second)[order], return_index=True)[1])]
        duplicates = Duplicates(first[kept], second[kept], similarity[kept])
    return duplicates


def _partitions(vectors: Floats) -> Iterator[list[Ints]]:
    """Ways to part the rows into sets to compare: one set if they are few, else by their sides of random planes."""
    if len(vectors) <= _BLOCK:
        yield [np.arange(len(vectors))]
        return
    rng = np.random.default_rng(0)
    bits = math.ceil(math.log2(len(vectors) / _BUCKET))
    for _ in range(_TABLES):
        codes = (vectors @ rng.standard_normal((vectors.shape[1], bits), np.float32) > 0) @ (1 << np.arange(bits))
        order = np.lexsort((rng.random(len(codes)), codes))
        buckets = np.split(order, np.flatnonzero(np.diff(codes[order])) + 1)
        yield [part for bucket in buckets for part in np.array_split(bucket, math.ceil(len(bucket) / (2 * _BUCKET)))]


def _enough_pairs(similarity: Floats, wants_more: NDArray[np.bool_], across: Floats, family: Ints) -> tuple[Ints, Ints]:
    """The closest pairs of rows that want more, each row's best `across`, and links enough to join the families."""
    rows = np.arange(len(similarity))
    most = min(_PER_IMAGE, len(similarity) - 1)
    kept = np.zeros(similarity.shape, bool)
    kept[rows[wants_more, None], np.argpartition(-similarity[wants_more], most, axis=1)[:, :_PER_IMAGE]] = True
    kept[rows, across.argmax(axis=1)] |= across.any(axis=1)
    kept &= similarity > 0
    while True:
        first, second = np.divmod(np.flatnonzero(kept), len(rows))
        joined = families(len(rows), Duplicates(first, second, similarity[first, second]), family)
        bridges = (similarity > 0) & (joined[:, None] != joined)
        if not bridges.any():
            return first, second
        kept[rows, bridges.argmax(axis=1)] |= bridges.any(axis=1)


def families(count: int, duplicates: Duplicates | None, *groups: Ints) -> Ints:
    """A number for each image, shared by near-duplicates, by images of one group, and by any that those link."""
    from scipy import sparse  # slow to load, and writing a survey's tables does without
    from scipy.sparse.csgraph import connected_components

    first, second = ([duplicates.first], [duplicates.second]) if duplicates else ([], [])
    for group in groups:
        _, leader, member_of = np.unique(group, return_index=True, return_inverse=True)
        first.append(np.arange(count))
        second.append(leader[member_of])
    ends = np.concatenate(first), np.concatenate(second)
    return connected_components(sparse.csr_array((np.ones(len(ends[0])), ends), (count, count)), directed=False)[1]
