"""`detect --device cuda` from 1080p JPEGs, beside Ultralytics in FP16 at its best batch size. It needs a GPU."""

import sys

import peers
import torch
from harness import DATA, Results
from inputs import stills
from scoring import detected

import seasight

FRAMES = 4000

if not torch.cuda.is_available():
    print("There is no CUDA device, so nothing is timed.")
    sys.exit()
with Results("gpu") as results:
    card, source = torch.cuda.get_device_name(), stills("1080p", FRAMES)
    test = seasight.read_dataset(DATA / "urpc").split("test")
    three_stages = peers.trained("paper-gpu", epochs=10, branch="resnet50", enhance=True, attention=True, refiner=True)
    for model in ("seabed", three_stages):
        cpu, gpu = (detected(test, model, device).stats[1] for device in ("cpu", "cuda"))
        results.add(f"{card}: test mAP50 of {seasight.Detector(model).manifest.name}", gpu, least=cpu - 0.01)
    candidates = peers.as_installed(batches=(8, 32))
    settings = [(model, options | {"device": 0, "quantize": 16}) for model, options in candidates]
    peer, own = peers.theirs(peers.fastest(settings, stills("1080p", 192)), source), peers.ours(source, device="cuda")
    results.add(f"{card}: seabed, frames a second", FRAMES / own.call)
    results.add(f"{card}: Ultralytics, frames a second", FRAMES / peer.call)
    results.add(f"{card}: ratio, command line", peer.process / own.process, least=2)
    results.add(f"{card}: ratio, Python call", peer.call / own.call)
    staged = peers.ours(source, device="cuda", model=three_stages)
    results.add(f"{card}: three stages, frames a second", FRAMES / staged.call, least=500)
