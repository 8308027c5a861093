"""MSRCR beside its direct formula, on every tenth URPC and SUIM test image at a long side of 640 pixels."""

import time

import cv2
from harness import DATA, Results
from transcription import direct_msrcr

import seasight
from seasight.media import load_frame

with Results("enhancement") as results:
    files = [f for folder in ("urpc/test/images", "suim/TEST/images") for f in sorted((DATA / folder).iterdir())[::10]]
    images = [load_frame(file).at(640) for file in files]
    outputs, seconds = [], []
    for function in (direct_msrcr, seasight.msrcr):
        function(images[0])
        start = time.perf_counter()
        outputs.append([function(image) for image in images])
        seconds.append((time.perf_counter() - start) / len(images))
    results.add(f"lowest PSNR of {len(images)} images, dB", min(map(cv2.PSNR, *outputs)), least=45)
    results.add("direct formula, ms per image", 1000 * seconds[0])
    results.add("Seasight, ms per image", 1000 * seconds[1])
    results.add("ratio", seconds[0] / seconds[1], least=50)
