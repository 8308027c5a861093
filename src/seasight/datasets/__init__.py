"""Annotated data sets, and the file formats that hold boxes."""

import lazy_loader

# The names in __init__.pyi load on first use, so that `detect` does without the readers.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
