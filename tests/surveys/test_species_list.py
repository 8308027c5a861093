"""The user's species list, as people really save one."""

import pytest

from seasight import SeasightError
from seasight.surveys.intake.species import read_species

FULL = [
    ("Lethrinus nebulosus", "Spangled emperor", "Lethrinidae", "Lethrinus", "212081"),
    ("Caranx ignobilis", None, "Carangidae", "Caranx", None),
]
PLAIN = [(row[0], None, None, None, None) for row in FULL]


def read(tmp_path, text, encoding="utf-8"):
    (file := tmp_path / "list.csv").write_bytes(text.encode(encoding))
    return [tuple(row) for row in read_species(file)]


@pytest.mark.parametrize(
    "text",
    [
        "scientific_name,common_name,family,genus,worms_id\n"
        "Lethrinus nebulosus,Spangled emperor,Lethrinidae,Lethrinus,212081\nCaranx ignobilis,,Carangidae,Caranx,",
        "Ningaloo fishes\r\n\r\nFAMILY;GENUS;SPECIES;Common Name;AphiaID\r\n"
        "Lethrinidae;Lethrinus;nebulosus;Spangled emperor;212081,0\r\n;;;;\r\nCarangidae;Caranx;IGNOBILIS;NA;#N/A",
        "scientificName\tvernacularName\tfamily\tgenus\tscientificNameID\n"
        " Lethrinus  nebulosus\tSpangled emperor\tLethrinidae\tLethrinus\turn:lsid:marinespecies.org:taxname:212081\n"
        "Caranx ignobilis\t\t\tCaranx\t\ncaranx ignobilis\t\tCarangidae\t\t",
    ],
)
def test_tables(tmp_path, text):
    assert read(tmp_path, text) == read(tmp_path, text, "utf-16") == FULL


@pytest.mark.parametrize("top", ["", "Species\n", "Our fishes\n\nScientific Name\n"])
@pytest.mark.parametrize("end", ["\n", ";\r\n", ",,\n\n"])
def test_a_name_on_each_line(tmp_path, top, end):
    assert read(tmp_path, f"{top}Lethrinus nebulosus{end}Caranx ignobilis{end}") == PLAIN


def test_what_is_known_only_to_its_genus_or_family(tmp_path):
    text = "family,genus,species\nLethrinidae,Lethrinus,spp\nLabridae,Unknown,sp10\nScaridae,,\nLabridae,Coris,"
    assert [row[0] for row in read(tmp_path, text)] == ["Lethrinus spp", "Labridae sp10", "Scaridae", "Coris"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no names"),
        ("species,family\n", "no names"),
        ("fish,code\nCaranx ignobilis,3", "none is headed"),
        ("species,aphiaid\nCaranx ignobilis,giant", "line 2 has 'giant'"),
        ("species,aphiaid\nCaranx ignobilis,1\nCaranx ignobilis,2", "two WoRMS ids"),
    ],
)
def test_a_mistake_is_named(tmp_path, text, cause):
    with pytest.raises(SeasightError, match=cause):
        read(tmp_path, text)
