"""Find and count animals in underwater images, and know in which conditions the counts hold."""

import lazy_loader

from seasight.version import __version__ as __version__

# The names in __init__.pyi load on first use, so that a command pays only for the libraries it needs.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
