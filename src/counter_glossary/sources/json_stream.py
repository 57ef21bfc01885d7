"""Streaming the records of a JSON file of any size and shape, within the limits."""

import codecs
import re
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any, TypeVar

import ijson
import msgspec

from counter_glossary import limits
from counter_glossary.findings import Place, Stop, refuse
from counter_glossary.sources.packing import unpacked
from counter_glossary.sources.text import check_size, encoding_of

Record = TypeVar("Record")
_CHUNK = 256 * 1024
_CURE = "Download it again. Scryfall's bulk files and list pages, and MTGJSON's files, are read."
_DATA = re.compile(rb'"data"\s*:\s*([\[{])')
_PRETTY = re.compile(rb"\{[ \t]*\n")


class _Reader:
    """Hands on UTF-8 with LF line ends, and refuses a file as soon as it passes a limit."""

    def __init__(self, file: IO[bytes], name: str) -> None:
        self.file, self.name = file, name
        self.total = self.since_record = self.values = self.depth = 0
        first = file.read(_CHUNK)
        encoding = encoding_of(first)
        self.decoder = None if encoding == "utf-8" else codecs.getincrementaldecoder(encoding)()
        self.head = self._recoded(first).removeprefix(codecs.BOM_UTF8)
        self.unread = self.head

    def _recoded(self, chunk: bytes) -> bytes:
        self.total += len(chunk)
        self.since_record += len(chunk)
        check_size(self.total, self.name, limits.CARD_FILE_UNPACKED_BYTES)
        if self.since_record > limits.CARD_RECORD_BYTES:
            message = f"one line or record is longer than {limits.CARD_RECORD_BYTES // limits.MB} MB"
            raise refuse(Place(self.name), "too-large", message, _CURE)
        chunk = self.decoder.decode(chunk, final=not chunk).encode() if self.decoder else chunk
        return chunk.replace(b"\r\n", b"\n").replace(b"\r", b"\n") if b"\r" in chunk else chunk

    def chunk(self) -> bytes:
        chunk, self.unread = self.unread, b""
        return chunk or self._recoded(self.file.read(_CHUNK))

    def read(self, size: int) -> bytes:
        """For ijson, which would build any depth of nesting. Brackets in card text come in pairs."""
        chunk = self.chunk() if size else b""
        self.depth += chunk.count(b"[") + chunk.count(b"{") - chunk.count(b"]") - chunk.count(b"}")
        if self.depth > limits.JSON_DEPTH:
            raise RecursionError
        self.values += chunk.count(b",")
        if self.values > limits.CARD_RECORD_VALUES:
            message = f"one record has more than {limits.CARD_RECORD_VALUES:,} values"
            raise refuse(Place(self.name), "too-large", message, _CURE)
        return chunk

    def end_record(self) -> None:
        self.since_record = self.values = 0

    def lines(self) -> Iterator[bytes]:
        rest = b""
        while chunk := self.chunk():
            *whole, rest = (rest + chunk).split(b"\n")
            yield from whole
        yield rest


def read_records(path: Path, record: type[Record]) -> Iterator[Record | tuple[str, Any]]:
    """The records of JSON Lines, an array or a list page; or each key and value under `data`."""
    name = str(path)
    line = count = 0
    with unpacked(path, "bad-card-file") as file:
        try:
            reader = _Reader(file, name)
            head = reader.head.lstrip()
            data = _DATA.search(head[:4096]) if head.startswith(b"{") else None
            if head and not head.startswith((b"{", b"[")):
                kind = (
                    "an HTML page, perhaps an error page" if head.startswith(b"<") else "text of another kind"
                )
                raise refuse(Place(name), "bad-card-file", f"this is {kind}, not JSON", _CURE)
            if data and data[1] == b"{":
                for pair in ijson.kvitems(reader, "data", use_float=True):
                    reader.end_record()
                    yield pair
            elif not data and not head.startswith(b"[") and not _PRETTY.match(head):
                decode = msgspec.json.Decoder(record, strict=False).decode
                for line, text in enumerate(reader.lines(), 1):  # noqa: B007 (the handlers name the line)
                    if text and not text.isspace():
                        reader.end_record()
                        yield decode(text)
            else:
                prefix = "data.item" if data else "item" if head.startswith(b"[") else ""
                for count, item in enumerate(  # noqa: B007
                    ijson.items(reader, prefix, use_float=True, multiple_values=True), 1
                ):
                    reader.end_record()
                    yield msgspec.convert(item, record, strict=False)
        except RecursionError:
            raise refuse(Place(name, line or 1), "too-large", "this is nested too deeply", _CURE) from None
        except msgspec.ValidationError as problem:
            raise not_a_record(Place(name, line or 1), f"record {line or count}", problem) from None
        except (msgspec.DecodeError, ijson.JSONError, UnicodeError) as problem:
            reason = str(problem).splitlines()[0][:120]
            where = f" after record {count}" if count else ""
            message = f"this is cut off or is not valid JSON{where} ({reason})"
            raise refuse(Place(name, line or 1), "bad-card-file", message, _CURE) from None


def not_a_record(place: Place, what: str, problem: Exception) -> Stop:
    return refuse(place, "bad-card-file", f"{what} is not of the expected kind ({problem})", _CURE)
