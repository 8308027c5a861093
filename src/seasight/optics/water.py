"""How water changes the light on its way to the camera."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Rgb = tuple[float, float, float]


@dataclass(frozen=True)
class Water:
    """A body of water, by red, green and blue.

    Attributes:
        daylight: The light that reaches the seabed, 1 being white at the camera's exposure.
        attenuation: Per metre, of the light from an object.
        backscatter: Per metre, the rate at which scattered light builds up.
        veil: The colour of open water.
    """

    daylight: Rgb
    attenuation: Rgb
    backscatter: Rgb
    veil: Rgb

    def seen_through(self, albedo: Floats, distance: Floats) -> Floats:
        """What a camera records of `(h, w, 3)` surfaces at `(h, w)` distances in metres, which may be infinite.

        The image is a direct signal that fades with distance, plus a veil that grows with it, each at its own rate:
        `albedo × daylight × exp(−attenuation × d) + veil × (1 − exp(−backscatter × d))`.
        """
        daylight, attenuation, backscatter, veil = np.array(
            [self.daylight, self.attenuation, self.backscatter, self.veil], np.float32
        )
        metres = distance[..., None]
        return albedo * daylight * np.exp(-attenuation * metres) - veil * np.expm1(-backscatter * metres)


# Chosen by eye to resemble coastal footage. They are not measured water types.
WATERS = {
    "clear": Water((0.88, 1.05, 1.08), (0.16, 0.12, 0.12), (0.14, 0.16, 0.16), (0.36, 0.52, 0.54)),
    "blue": Water((0.7, 1.05, 1.08), (0.45, 0.25, 0.24), (0.3, 0.3, 0.3), (0.18, 0.46, 0.47)),
    "green": Water((0.7, 1.25, 0.75), (0.55, 0.35, 0.5), (0.4, 0.4, 0.4), (0.22, 0.52, 0.28)),
    "murky": Water((0.6, 0.85, 0.45), (0.9, 0.7, 0.9), (0.8, 0.8, 0.8), (0.23, 0.43, 0.2)),
    "dusk": Water((0.16, 0.34, 0.36), (0.45, 0.25, 0.22), (0.3, 0.3, 0.32), (0.05, 0.17, 0.19)),
}
