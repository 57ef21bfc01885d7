import bz2
import gzip
import io
import json
import lzma
import zipfile

import pytest
from invented import CARDS, card, card_lines

from counter_glossary.sources.cards import read_cards


def zipped(data):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("cards.json", data)
    return file.getvalue()


def mtgjson(one):
    return {
        "name": one["name"],
        "type": one["type_line"],
        "text": one["oracle_text"],
        "colors": one["colors"],
    }


SHAPES = {
    "JSON Lines": card_lines(),
    "JSON Lines with empty rows": card_lines().replace("\n", "\n\n"),
    "array": json.dumps(CARDS),
    "indented array": json.dumps(CARDS, indent=2, ensure_ascii=False),
    "list page": json.dumps({"object": "list", "has_more": False, "data": CARDS}),
    "AtomicCards": json.dumps({"meta": {}, "data": {one["name"]: [mtgjson(one)] for one in CARDS}}),
    "set file": json.dumps(
        {"meta": {}, "data": {"cards": [mtgjson(one) for one in CARDS], "code": "RIV"}}, indent=1
    ),
}
SAVED = {
    "plain": str.encode,
    "BOM and CRLF": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    **{
        pack.__module__: lambda text, pack=pack: pack(text.encode())
        for pack in (gzip.compress, bz2.compress, lzma.compress)
    },
    "zip": zipped,
}


@pytest.fixture
def read(tmp_path):
    def cards(data):
        path = tmp_path / "cards"
        path.write_bytes(data if isinstance(data, bytes) else card_lines(data).encode())
        return read_cards([path])

    return cards


@pytest.mark.parametrize("shape", SHAPES.values(), ids=SHAPES)
@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_every_format_is_known_by_its_content(read, shape, save):
    found = [(one.name, one.faces[0].oracle_text, one.faces[0].type_line) for one in read(save(shape))]
    assert found == [(one["name"], one["oracle_text"], one["type_line"]) for one in CARDS]


def test_a_file_that_went_through_a_spreadsheet(read):
    (otter,) = read([card("E\u0301lan\xa0Otter", edhrec_rank=9.0)])
    assert (otter.name, otter.rank) == ("Élan Otter", 9)


def test_printings_merge_into_the_earliest_with_every_name(read):
    later = card(
        "Otter", released_at="2024-01-01", set_name="Later", flavor_name="King of Eels", digital=True
    )
    (otter,) = read([later, card("Otter")])
    assert (otter.released, otter.set_name, otter.group) == ("2020-01-01", "Riverbank", "regular")
    assert otter.other_names == ("King of Eels",)


def test_a_reversible_card_is_its_ordinary_self(read):
    face = {"name": "Otter", "oracle_id": "id-Otter", "oracle_text": "", "type_line": "Creature"}
    twice = card("Otter // Otter", layout="reversible_card", oracle_id=None, card_faces=[face, face])
    assert [one.name for one in read([twice, card("Otter")])] == ["Otter"]


@pytest.mark.parametrize(
    ("fields", "groups"),
    [
        ({"layout": "token"}, []),
        ({"layout": "art_series"}, []),
        ({"layout": "a-layout-of-next-year"}, ["regular"]),
        ({"layout": "planar"}, ["variant"]),
        ({"border_color": "silver"}, ["joke"]),
        ({"set_type": "funny", "set": "unf", "security_stamp": "acorn"}, ["joke"]),
        ({"set_type": "funny", "set": "unf"}, ["regular"]),
        ({"set_type": "funny", "promo_types": ["playtest"]}, ["playtest"]),
        ({"digital": True}, ["digital"]),
    ],
)
def test_groups(read, fields, groups):
    assert [one.group for one in read([card("Plain"), card("Odd", **fields)])[1:]] == groups


@pytest.mark.parametrize(
    "data",
    [
        *(shape[: len(shape) // 2 + 9].encode() for shape in SHAPES.values()),
        gzip.compress(card_lines().encode())[:-20],
        gzip.compress(b"")[:10] + b"\xff" * 40,  # a sound header before a damaged stream
        b"",
        b"[]",
        card_lines([*CARDS, card("Eel", object="set")]).encode(),
        b"<html>Bad gateway</html>",
        b'{"object":"error","status":404}',
        card_lines([card("Eel", layout="token")]).encode(),
    ],
    ids=lambda data: str(len(data)),
)
def test_a_cut_off_or_empty_file_changes_nothing(root, data):
    before = root.content()
    result = root.run("update", "--allow-fewer", "--cards", root.write("given", data))
    assert result.status == 1 and "error[bad-card-file]" in result.out
    assert root.content() == before
