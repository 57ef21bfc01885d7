"""Bytes to text, in whichever encoding Wizards, Windows or an editor chose."""

import codecs
import unicodedata
from pathlib import Path

from counter_glossary import limits
from counter_glossary.findings import Place, refuse

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_LEGACY = ("cp1252", "cp437", "mac-roman")
# How likely each character is in English text about the game.
_LIKELIHOOD = dict.fromkeys("àáâäçèéêíîïñóôöúûüÆÉ®©™", 1) | dict.fromkeys("‘’“”–—…•", 2)
_ASCII = bytes(range(128))


def encoding_of(data: bytes) -> str:
    """The codec that reads the data, or its beginning. A byte-order mark is left in the text."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    head = data[:400]
    if head.count(0) > len(head) // 3:
        return "utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be"
    try:
        codecs.getincrementaldecoder("utf-8")().decode(data)
    except UnicodeDecodeError:
        high = data.translate(None, _ASCII)[:2000]
        return max(_LEGACY, key=lambda page: sum(_LIKELIHOOD.get(c, 0) for c in high.decode(page, "replace")))
    return "utf-8"


def unify_lines(text: str) -> str:
    """LF line ends and no byte-order mark. U+2028 ends no line: it occurs inside rules."""
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def decode(data: bytes, name: str, longest_line: int) -> str:
    encoding = encoding_of(data)
    try:
        text = unicodedata.normalize("NFC", unify_lines(data.decode(encoding)))
    except UnicodeDecodeError as problem:
        place = Place(name, data.count(b"\n", 0, problem.start) + 1)
        message = f"this is not valid {encoding} text; it may be damaged or cut off"
        raise refuse(place, "unreadable-file", message, "Save the whole file as UTF-8.") from None
    if "\0" in text:
        raise refuse(
            Place(name), "unreadable-file", "this is not a text file", "Save it as plain UTF-8 text."
        )
    if len(text) > longest_line:
        for number, line in enumerate(text.split("\n"), 1):
            if len(line) > longest_line:
                message = f"this line is longer than {longest_line:,} characters"
                raise refuse(Place(name, number), "too-large", message, "Break it into shorter lines.")
    return text


def check_size(size: int, name: str, limit: int) -> None:
    if size > limit:
        message = f"this is larger than the limit of {limit // limits.MB:,} MB"
        raise refuse(Place(name), "too-large", message, "Check that it is the right file.")


def unreadable(name: str, problem: OSError) -> Exception:
    message = f"cannot read this: {problem.strerror or problem}"
    return refuse(Place(name), "unreadable-file", message, "Check the path and its permissions.")


def read_bytes(path: Path, name: str, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            # Asking for the whole limit at once would allocate it for every small file.
            data = file.read(65536)
            if len(data) == 65536:
                data += file.read(limit)
    except OSError as problem:
        raise unreadable(name, problem) from None
    check_size(len(data), name, limit)
    return data
