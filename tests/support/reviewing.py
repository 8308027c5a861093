"""The review page's server in a process of its own, and a browser on it."""

import json
import re
import subprocess
import sys
import urllib.request
from contextlib import closing, contextmanager


class Server:
    def __init__(self, folder, *options):
        command = [sys.executable, "-m", "seasight", "review", str(folder), "--no-browser", *options]
        self.process = subprocess.Popen(command, stderr=subprocess.PIPE, text=True, encoding="utf-8")
        for line in self.process.stderr:
            if found := re.search(r"http://\S+", line):
                self.address = found[0]
                return
        raise AssertionError(line)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()

    def stop(self):
        """As Ctrl+C does. Returns what it said."""
        self.process.terminate()
        return self.process.communicate(timeout=60)[1]

    def call(self, route, content=None):
        data = None if content is None else json.dumps({"reviewer": "Ana"} | content).encode()
        request = urllib.request.Request(self.address + route, data, {"Content-Type": "application/json"})
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as response:
            return json.load(response)


@contextmanager
def chromium(program):
    from playwright.sync_api import sync_playwright

    flags = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
    with (
        sync_playwright() as playwright,
        closing(playwright.chromium.launch(executable_path=program, args=flags)) as browser,
    ):
        yield browser


def opened(browser, address):
    """A laptop's tab, whose `errors` gains whatever the console reports."""
    page = browser.new_page(viewport={"width": 1366, "height": 768})
    page.errors = []
    page.on("console", lambda message: message.type == "error" and page.errors.append(message.text))
    page.on("pageerror", lambda error: page.errors.append(str(error)))
    page.set_default_timeout(30_000)
    page.goto(address)
    return page


def at(page, x, y):
    """Where a point of the frame is on the screen."""
    script = (
        "([x, y]) => new DOMPoint(x, y).matrixTransform(document.querySelector('.stage svg').getScreenCTM()).toJSON()"
    )
    point = page.evaluate(script, [x, y])
    return point["x"], point["y"]


def drag(page, start, end):
    page.mouse.move(*at(page, *start))
    page.mouse.down()
    page.mouse.move(*at(page, *end), steps=3)
    page.mouse.up()
