"""The papers' formulas, written directly in OpenCV and NumPy: the tests' oracle, and the peer to time."""

import sys
from pathlib import Path

import cv2
import numpy as np


def direct_appearance(rgb: np.ndarray) -> dict[str, float]:
    grey = cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY)
    gx, gy = cv2.Sobel(grey, cv2.CV_64F, 1, 0), cv2.Sobel(grey, cv2.CV_64F, 0, 1)
    power = np.abs(np.fft.fftshift(np.fft.fft2(grey))) ** 2
    height, width = grey.shape
    y, x, a, b = height // 2, width // 2, height // 10, width // 10
    red, green, blue = (rgb[..., channel].mean() for channel in range(3))
    return {
        "tenengrad": np.mean(gx**2 + gy**2),
        "laplacian_variance": cv2.Laplacian(grey, cv2.CV_64F).var(),
        "rms_contrast": grey.std(),
        "high_frequency_energy_ratio": 1 - power[y - a : y + a, x - b : x + b].sum() / power.sum(),
        "color_distortion": np.sqrt((red - green) ** 2 + (red - blue) ** 2 + (green - blue) ** 2),
        "blue_green_ratio": blue / green,
        "median_luminance": np.median(grey),
        "underexposure_ratio": np.mean(grey < 30),
        "overexposure_ratio": np.mean(grey > 225),
    }


def direct_background(rgb: np.ndarray, corners: list[list[int]]) -> dict[str, float]:
    grey = cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY)
    mask = np.ones(grey.shape, bool)
    for left, top, right, bottom in corners:
        mask[top:bottom, left:right] = False
    keypoints = cv2.ORB_create(3000).detect(grey)
    quarter = len(grey) // 4
    return {
        "bg_orb_keypoint_density": sum(mask[int(k.pt[1]), int(k.pt[0])] for k in keypoints) / mask.sum() * 1e6,
        "bg_edge_density": np.mean(cv2.Canny(grey, 100, 200)[mask] > 0),
        "bg_laplacian_abs_mean": np.abs(cv2.Laplacian(grey, cv2.CV_64F))[mask].mean(),
        "brightness_gradient": grey[:quarter].mean() - grey[-quarter:].mean(),
    }


def direct_msrcr(rgb: np.ndarray, gain: str = "percentile") -> np.ndarray:
    image = rgb.astype(np.float32) + 1
    sigmas = np.array([15, 80, 250]) * max(rgb.shape[:2]) / 640
    surrounds = [cv2.GaussianBlur(image, (0, 0), sigma, borderType=cv2.BORDER_REFLECT) for sigma in sigmas]
    retinex = np.mean([np.log(image) - np.log(surround) for surround in surrounds], axis=0)
    response = 46 * (np.log(125 * image) - np.log(image.sum(axis=2, keepdims=True))) * retinex
    low, high = (
        np.percentile(response, [1, 99], axis=(0, 1)) if gain == "percentile" else (response.min(), response.max())
    )
    return np.rint((127.5 + (response - (low + high) / 2) * 255 / np.maximum(high - low, 40)).clip(0, 255)).astype(
        np.uint8
    )


if __name__ == "__main__":
    for file in sorted(Path(sys.argv[1]).iterdir()):
        pixels = cv2.imread(str(file), cv2.IMREAD_COLOR_RGB)
        print(file.name, *(direct_appearance(pixels) | direct_background(pixels, [])).values())
