from .camera import Camera as Camera
from .scene import Scene as Scene
from .scene import render_scene as render_scene
from .water import WATERS as WATERS
from .water import Water as Water
