"""Scryfall's rulings file."""

from pathlib import Path

from msgspec import Struct

from counter_glossary.findings import Place, refuse
from counter_glossary.sources.json_stream import read_records
from counter_glossary.sources.scryfall import Day, Text


class Ruling(Struct, frozen=True, gc=False):
    oracle_id: str
    published_at: Day
    comment: Text
    source: str = "wotc"


def read_official_rulings(path: Path) -> list[Ruling]:
    rulings = [record for record in read_records(path, Ruling) if isinstance(record, Ruling)]
    if not rulings:
        cure = "Give Scryfall's bulk file of rulings."
        raise refuse(Place(str(path)), "bad-card-file", "this file has no rulings in it", cure)
    return [ruling for ruling in rulings if ruling.source == "wotc"]
