import math

import numpy as np
import pytest

from seasight.optics import WATERS, Camera, Water, render_scene

AIR = Water((1, 1, 1), (1e-9,) * 3, (1e-9,) * 3, (0, 0, 0))
SMALL = (321, 181)


@pytest.mark.parametrize("tilt", [0, 30, 60])
def test_depth_at_the_centre(tilt):
    _, depth = Camera(height=2, tilt=tilt, roll=25, size=SMALL).seabed()
    assert depth[90, 160] == pytest.approx(2 / math.cos(math.radians(tilt)), rel=1e-5)


def test_rays_end_on_the_points_that_pixels_see():
    camera = Camera(height=1.5, tilt=40, roll=10, size=SMALL)
    points, depth = camera.seabed()
    np.testing.assert_allclose(camera.distance(depth), np.hypot(np.linalg.norm(points, axis=2), 1.5), rtol=1e-4)


def test_a_level_camera_sees_open_water_above():
    scene = render_scene(Camera(tilt=90, size=SMALL), WATERS["blue"])
    assert np.isinf(scene.depth[:90]).all()
    assert np.isfinite(scene.depth[91:]).all()
    np.testing.assert_allclose(scene.pixels[:80].mean(axis=(0, 1)), 255 * np.array(WATERS["blue"].veil), atol=0.5)


def test_red_fades_first():
    near, far = WATERS["blue"].seen_through(np.ones((1, 2, 3), np.float32), np.array([[0.0, 3.0]], np.float32))[0]
    np.testing.assert_allclose(near, WATERS["blue"].daylight)
    assert far[0] / near[0] < far[2] / near[2]


@pytest.mark.parametrize("seed", range(3))
def test_boxes_are_where_the_animals_are(seed):
    scene, bare = (render_scene(Camera(size=(480, 270)), AIR, animals, seed) for animals in (8, 0))
    changed = np.abs(scene.pixels.astype(int) - bare.pixels).max(axis=2) > 45
    assert len(scene.boxes) == 8
    for left, top, right, bottom in scene.boxes.xyxy.astype(int):
        assert changed[top:bottom, left:right].mean() > 0.1
        changed[max(top - 2, 0) : bottom + 2, max(left - 2, 0) : right + 2] = False
    assert not changed.any()
