"""Vectors as they are stored: a signed byte for each dimension. Only their direction matters."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

DIMENSIONS = 128


def as_bytes(vectors: NDArray[Any]) -> NDArray[np.int8]:
    """Rows of floats, each scaled to use the whole range of a byte."""
    return np.rint(127 * vectors / np.abs(vectors).max(axis=1, keepdims=True).clip(1e-9)).astype(np.int8)


def unit_vectors(rows: NDArray[Any]) -> NDArray[np.float32]:
    """Rows of any type, scaled to a length of 1. One of zeros stays so."""
    vectors = rows.astype(np.float32)
    vectors /= np.sqrt(np.einsum("ij,ij->i", vectors, vectors))[:, None].clip(1e-9)
    return vectors


def unpacked(stored: Iterable[bytes]) -> NDArray[np.float32]:
    """The `unit_vectors` of the bytes that a record has."""
    return unit_vectors(np.frombuffer(b"".join(stored), np.int8).reshape(-1, DIMENSIONS))
