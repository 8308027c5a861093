"""Exports for OBIS and GBIF, and for GlobalArchive."""

from pathlib import Path

import cards
import polars as pl
import pytest

import seasight

SHEET = """file,opcode,site,lat,lon,date,area,Depth (m),CampaignID,observer_count
a.jpg,,"R&D <1>",-20,115,2024-03-25,0.5,,,
b.jpg,,"R&D <1>",-20.5,115,2024-03-25,,,,
c.mp4,D1,North,-21,116,2024-03-26 09:30 UTC+8,,12.5,2024-03 Reef,Kim
d.mp4,D2,North,-21,116.5,2024-03-27,,8,2024-03 Reef,Kim
"""
TAXA = "class,scientificName,Family\nechinus,Echinus esculentus,Echinidae\nstarfish,Asteriidae,\nscallop,Pecten,\n"


@pytest.fixture
def survey(known_answers):
    cards.still(Path("card/a.jpg"), 2), cards.still(Path("card/b.jpg"), 1)
    cards.video(Path("card/c.mp4"), 512, 4), cards.video(Path("card/d.mp4"), 544, 4)
    Path("sheet.csv").write_text(SHEET), Path("taxa.csv").write_text(TAXA)
    survey = seasight.survey("card", "out", metadata="sheet.csv", darwin_core="taxa.csv", export="GlobalArchive")
    survey.check("a.jpg", 0, cards.drawn(cards.urchin(0)))
    survey.check("d.mp4", 0, cards.drawn())
    for frame in range(4):
        survey.check("c.mp4", frame, cards.drawn(cards.ROCK))
    survey.write()
    return survey


def test_the_archive_is_read_back_with_absences_only_where_a_person_looked(survey):
    reader = pytest.importorskip("dwca.read").DwCAReader
    with reader("out/exports/darwin-core.zip") as archive:
        events = {}
        for row in archive:
            event = {term.rpartition("/")[2]: value for term, value in row.data.items()}
            found = [{term.rpartition("/")[2]: value for term, value in e.data.items()} for e in row.extensions]
            events[event["fieldNumber"]] = (
                event,
                {e["scientificName"]: (e["occurrenceStatus"], e["organismQuantity"]) for e in found},
            )
        assert archive.metadata.findtext(".//northBoundingCoordinate") == "-20.000000"
        assert archive.metadata.findtext(".//endDate/calendarDate") == "2024-03-27"
    by_person = {"Echinus esculentus": ("present", "1"), "Asteriidae": ("absent", "0"), "Pecten": ("absent", "0")}
    assert events["a.jpg"][1] == events["D1"][1] == by_person
    assert events["b.jpg"][1] == {"Echinus esculentus": ("present", "1")}
    assert {status for status, _ in events["D2"][1].values()} == {"present"}
    assert (events["a.jpg"][0]["locationID"], events["a.jpg"][0]["sampleSizeValue"]) == ("R&D <1>", "0.5")
    assert events["D1"][0]["eventDate"] == "2024-03-26T09:30:00+08:00"
    assert set(pl.read_csv("out/exports/occurrences.csv")["occurrenceStatus"]) == {"present"}


@pytest.mark.slow
def test_global_archives_tables_name_an_observer_only_for_checked_peaks(survey):
    metadata, counts = (pl.read_csv(f"out/exports/globalarchive/2024-03_Reef_{n}.csv") for n in ("metadata", "count"))
    assert metadata["opcode", "latitude_dd", "depth_m", "observer_count", "successful_count"].rows() == [
        ("D1", -21, 12.5, "Kim", "Yes"),
        ("D2", -21, 8, "Seasight (seabed), not fully checked", "Yes"),
    ]
    assert counts["opcode", "family", "genus", "species", "count"].rows() == [
        ("D1", "Echinidae", "Echinus", "esculentus", 1),
        ("D2", "Echinidae", "Echinus", "esculentus", 1),
        ("D2", "Asteriidae", "Unknown", "spp", 1),
    ]
    seasight.survey(out="out", reset=["export", "darwin_core"])
    assert not Path("out/exports").exists()
