"""The review page's server: who may use it, and that it loses nothing."""

import http.client
import random
import threading
import time
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urlsplit

import cards
import pytest
from reviewing import Server

import seasight

ADD = {"action": "add", "id": 1, "frame": 0, "name": "octopus"}


@pytest.fixture
def out(known_answers):
    seasight.survey(cards.still(Path("card/a.jpg"), 2), "out")
    return Path("out").resolve()


def status(server, path, method="GET", **headers):
    address = urlsplit(server.address)
    connection = http.client.HTTPConnection(address.hostname, address.port)
    connection.request(method, path.replace("TOKEN", address.path.strip("/")), headers=headers)
    try:
        return connection.getresponse().status
    finally:
        connection.close()


@pytest.mark.slow
def test_it_answers_only_its_own_page_and_serves_only_the_survey(out):
    (out / "notes.txt").write_text("the user's own")
    with Server(out) as server:
        assert server.address.startswith("http://127.0.0.1:")
        allowed = ["/TOKEN/", "/TOKEN/pictures/1/0", "/TOKEN/files/counts.csv"]
        assert [status(server, path) for path in allowed] == [200] * 3
        assert {status(server, path.replace("TOKEN", token)) for path in allowed for token in ("", "x", "%C3%A9")} == {
            403
        }
        assert status(server, "/TOKEN/api/survey", Host="reef.example") == 403
        assert status(server, "/TOKEN/api/edits/undo", "POST", Origin="http://reef.example") == 403
        others = [
            "files/survey.sqlite",
            "files/notes.txt",
            "files/../card/a.jpg",
            "pictures/2/0",
            "../server.py",
            "pictures/1/5",
        ]
        assert [status(server, f"/TOKEN/{path}") for path in others] == [409, 409, 409, 409, 404, 409]
        with pytest.raises(HTTPError, match="409") as caught:
            server.call("api/edits/frame", {"action": "check", "id": 1, "frame": 0, "shown": [cards.urchin(0)]})
        caught.value.close()
        assert seasight.read_survey(out).edits.is_empty()


@pytest.mark.slow
def test_a_kill_loses_no_edit_that_was_acknowledged(out):
    acknowledged, chance = [], random.Random(0)

    def edit(server, tab):
        for number in range(10_000):
            box = [tab, number % 50, tab + 9 + len(acknowledged) / 100, 70]
            try:
                acknowledged.append(server.call("api/edits/frame", ADD | {"box": box})["edit"])
            except (OSError, http.client.HTTPException):
                return

    for _ in range(8):
        with Server(out) as server:
            server.call("api/survey")
            tabs = [threading.Thread(target=edit, args=[server, tab]) for tab in (1, 60)]
            for tab in tabs:
                tab.start()
            time.sleep(chance.uniform(0.05, 0.4))
        for tab in tabs:
            tab.join()
    survey = seasight.read_survey(out)
    assert len(set(acknowledged)) == len(acknowledged) > 8
    assert set(acknowledged) <= set(survey.edits["edit"])
    assert cards.counts(survey, "octopus") == {"a.jpg": len(survey.edits)}


@pytest.mark.slow
def test_edits_are_kept_while_a_survey_runs_and_undone_after_a_restart(out):
    for number in range(40):
        cards.still(Path(f"more/{number}.jpg"), 4 + number)
    running = threading.Thread(target=seasight.survey, args=["more", out])
    with Server(out) as server:
        running.start()
        added = 0
        while running.is_alive() or added < 2:
            server.call("api/edits/frame", ADD | {"box": [1, 1, 9 + added / 10, 9]})
            added += 1
    with Server(out) as server:
        assert server.call("api/edits/undo", {})["file"] == "a.jpg"
    survey = seasight.read_survey(out)
    assert (len(survey.samples), cards.counts(survey, "octopus")["a.jpg"]) == (41, added - 1)
