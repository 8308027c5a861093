import subprocess
import sys

import pytest

# Threads that make a process's first calls to OpenVINO together can deadlock in its bindings.
RACE = """
import threading, numpy, seasight
network, pixels = seasight.Detector().pipeline.network, numpy.zeros((64, 64, 3), numpy.uint8)
network._compile(64, 64, False)
start, shapes = threading.Barrier(8), []
def run():
    start.wait()
    shapes.append(network(pixels, alone=False)[0].shape)
threads = [threading.Thread(target=run) for _ in range(8)]
[thread.start() for thread in threads], [thread.join() for thread in threads]
print(shapes)
"""


@pytest.mark.slow
def test_threads_may_start_together():
    for _ in range(5):
        output = subprocess.check_output([sys.executable, "-c", RACE], text=True, timeout=60)
        assert output.strip() == str([(8, 84)] * 8)


INTERRUPTED = """
import gc, signal, numpy, seasight
detectors = [seasight.Detector(), seasight.Detector()]
[detector(numpy.zeros((64, 64, 3), numpy.uint8)) for detector in detectors]
while detectors:
    del detectors[0]
    gc.collect()
try:
    signal.raise_signal(signal.SIGINT)
except KeyboardInterrupt:
    print("alive")
"""


@pytest.mark.slow
def test_ctrl_c_does_not_kill_a_program_that_has_dropped_its_detectors():
    assert subprocess.check_output([sys.executable, "-c", INTERRUPTED], text=True, timeout=60) == "alive\n"
