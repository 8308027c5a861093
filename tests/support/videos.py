"""Rendered video with known truth, and a detector that is always right about it."""

from fractions import Fraction

import av
import cv2
import numpy as np

from seasight import Boxes

SIZE = (320, 192)
BITS = 10


def numbered(number, size=SIZE):
    """A frame that shows its own number in binary, as light and dark bars. Its top left corner is red."""
    bars = [40 + 170 * (number >> bit & 1) for bit in range(BITS)]
    pixels = cv2.resize(np.array([bars], np.uint8), size, interpolation=cv2.INTER_NEAREST)[..., None].repeat(3, axis=2)
    pixels[: size[1] // 4, : size[0] // 4] = 200, 40, 40
    return pixels


def noisy(number):
    """The same under random grey, so that its packet is large enough to damage."""
    pixels = numbered(number)
    pixels[:100] = np.random.default_rng(number).integers(0, 255, (100, SIZE[0], 1))
    return pixels


def number_on(pixels):
    row = pixels[3 * len(pixels) // 4, :, 1]
    return sum(int(row[(2 * bit + 1) * len(row) // (2 * BITS)] > 125) << bit for bit in range(BITS))


def encode(file, frames, rate=30, times=None, codec="libx264", options=None, muxing=None, prepare=None, sound=False):
    """Write RGB frames at an even rate, or at the given `times`."""
    file.parent.mkdir(parents=True, exist_ok=True)
    with av.open(str(file), "w", options=muxing or {}) as container:
        audio = container.add_stream("aac", 8000) if sound else None
        usual = {"g": "15", "preset": "veryfast", "sc_threshold": "0", "bf": "2", "b_strategy": "0"}
        stream = container.add_stream(codec, rate, (usual if codec == "libx264" else {}) | (options or {}))
        for i, pixels in enumerate(frames):
            if not i:
                stream.codec_context.height, stream.codec_context.width = pixels.shape[:2]
                stream.codec_context.pix_fmt = "yuvj420p" if codec == "mjpeg" else "yuv420p"
                stream.codec_context.time_base = Fraction(1, 1000) if times else 1 / Fraction(rate)
                prepare and prepare(stream)
            picture = av.VideoFrame.from_ndarray(pixels, "rgb24")
            picture.pts, picture.time_base = round(1000 * times[i]) if times else i, stream.codec_context.time_base
            container.mux(stream.encode(picture))
        container.mux(stream.encode(None))
        if audio:  # three seconds longer than the picture
            silence = av.AudioFrame.from_ndarray(np.zeros((1, int(8000 * (i / rate + 3))), np.float32), "fltp", "mono")
            silence.sample_rate, silence.pts = 8000, 0
            container.mux([*audio.encode(silence), *audio.encode(None)])
    return file


def swimming(animals, seconds, rate=30):
    """Frames of (class, first time, last time, start point, speed) animals, and each frame's (animal, corners)."""
    for number in range(round(seconds * rate)):
        time, truth = number / rate, []
        for animal, (_, first, last, start, speed) in enumerate(animals):
            if first <= time + 1e-9 < last:
                x, y = np.add(start, np.multiply(speed, time - first))
                truth.append((animal, (x - 12, y - 6, x + 12, y + 6)))
        yield numbered(number), truth


def true_detector(animals, truths):
    """To stand in for `Detector.find`. It reads each frame's number from its pixels, and looks up the truth."""

    def find(self, frame, *, alone, faint=False):
        truth = truths[number_on(frame.pixels)]
        return Boxes.of([box for _, box in truth], [animals[i][0] for i, _ in truth], self.classes, [0.9] * len(truth))

    return find
