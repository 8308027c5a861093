import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from seasight import SeasightError
from seasight.tables import read_sheet, write_csv


def read(tmp_path, text):
    (tmp_path / "a.csv").write_bytes(text if isinstance(text, bytes) else text.encode())
    sheet = read_sheet(tmp_path / "a.csv", ["image_file", "x"], {"file": "image_file"})
    return list(zip(sheet.cells["image_file"], sheet.numbers(["x"])["x"], strict=True))


@pytest.mark.parametrize(
    "text",
    [
        "image_file,x\na.jpg,1234.5\nb.jpg,1.125\n",
        "\ufeffimage_file,x\r\n\r\na.jpg,1234.5\r\n,\r\nb.jpg,1.125",
        "Dive 3, May\n\nX;Image File;;\n1234,5;a.jpg;;\n1,125;b.jpg;;\n",
        "sep=;\nfile;x\na.jpg;1.234,5\nb.jpg;1,125\n",
        'file, x\n"a.jpg", "1,234.5"\n b.jpg , 1.125 \n',
        "file\tx\ra.jpg\t1 234.5\rb.jpg\t1.125E+00\r",
        "file,x\na.jpg,1234.5\nfile,x\nb.jpg,1.125\n",
    ],
)
def test_files_as_spreadsheets_save_them(tmp_path, text):
    assert read(tmp_path, text) == [("a.jpg", 1234.5), ("b.jpg", 1.125)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", ["é.jpg", "Île aux Aigrettes, récif.jpg", "Bärenriff Süd.jpg", "Bahía 2°.jpg"])
def test_encodings_that_excel_saves(tmp_path, name, encoding):
    assert read(tmp_path, f"file;x\r\n{name};1\r\n".encode(encoding)) == [(name, 1)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("file;x\na.jpg;1,234\n", "line 2 has '1,234' for x, which may be thousands"),
        ("file,x\na.jpg,1,5\n", "line 2 has more cells"),
        ("file,x\n\na.jpg,wide\n", "line 3 has 'wide'"),
        ("file,x\na.jpg,1.2.3\n", "not a number"),
        ('file,x\na.jpg,"1,2,3"\n', "not a number"),
        ("file,x\na.jpg,\n", "not a number"),
        ("file,x\na.jpg,inf\n", "not a number"),
        ("file,x,X\na.jpg,1,2\n", "two columns"),
        ("name,y\n", "no header row"),
    ],
)
def test_an_ambiguous_file_names_its_cause(tmp_path, text, cause):
    with pytest.raises(SeasightError, match=cause):
        read(tmp_path, text)


@pytest.mark.slow
@given(
    st.lists(
        st.tuples(st.text("=+-@'\",;a海\n", min_size=1).map(lambda t: t.strip() or "a"), st.floats(-1e9, 1e9)),
        min_size=1,
    )
)
def test_round_trip(tmp_path, rows):
    write_csv(pl.DataFrame(rows, ["image_file", "x"], orient="row"), tmp_path / "b.csv")
    assert not pl.read_csv(tmp_path / "b.csv", infer_schema=False)["image_file"].str.contains("^[=+@-]").any()
    assert read(tmp_path, (tmp_path / "b.csv").read_bytes()) == rows
