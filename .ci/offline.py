"""Run the base install's commands in the current folder. Any attempt to reach the network ends the process."""

import importlib.util
import os
import sys


def forbid(event: str, arguments: tuple) -> None:
    if event in {"socket.connect", "socket.getaddrinfo", "socket.gethostbyname", "socket.sendto"}:
        print(f"The network was used: {event} {arguments}", file=sys.stderr, flush=True)
        os._exit(1)


assert importlib.util.find_spec("torch") is None, "The base install brought PyTorch."
sys.addaudithook(forbid)
from seasight.cli.running import app  # noqa: E402

for command in (
    "demo --out demo",
    "survey demo/synthetic --out reef --model reef",
    "label demo/synthetic --out labels.csv --report",
    "evaluate demo/synthetic --model seabed --out evaluation",
):
    assert not app(command.split(), standalone_mode=False), command
