"""Light under water: enhancement, the water model, and a scene renderer built on it."""

import lazy_loader

# The names in __init__.pyi load on first use, so that enhancement does without the renderer.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
