"""Opening a file that may be packed, recognised by its content."""

import bz2
import lzma
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path, PurePosixPath
from typing import IO, cast

from isal import igzip, isal_zlib

from counter_glossary.findings import ErrorCode, Place, refuse
from counter_glossary.sources.text import unreadable

# The library's stubs declare this class as an instance.
_GzipError = cast("type[Exception]", isal_zlib.error)
# RuntimeError is zipfile's word for a password or an unknown method.
DAMAGE = (EOFError, OSError, zlib.error, _GzipError, lzma.LZMAError, zipfile.BadZipFile, RuntimeError)


def is_clutter(name: str) -> bool:
    """Whether the file is one that an editor or a file manager left behind."""
    path = PurePosixPath(name)
    return (
        path.name.startswith((".", "#", "~$"))
        or path.name.lower().endswith(("~", ".bak", ".swp", ".tmp", ".orig", "thumbs.db", "desktop.ini"))
        or "__MACOSX" in path.parts
    )


def damaged(name: str, code: ErrorCode, problem: Exception) -> Exception:
    return refuse(Place(name), code, f"this file is cut off or damaged ({problem})", "Download it again.")


@contextmanager
def unpacked(path: Path, code: ErrorCode) -> Iterator[IO[bytes]]:
    """The file's bytes as a stream, with gzip, bzip2, xz or a zip of one file undone."""
    with ExitStack() as stack:
        try:
            file = stack.enter_context(path.open("rb"))
        except OSError as problem:
            raise unreadable(str(path), problem) from None
        try:
            magic = file.peek(6)
            if magic.startswith(b"\x1f\x8b"):
                yield stack.enter_context(igzip.open(file))  # type: ignore[no-untyped-call]
            elif magic.startswith(b"BZh"):
                yield stack.enter_context(bz2.open(file))
            elif magic.startswith(b"\xfd7zXZ"):
                yield stack.enter_context(lzma.open(file))
            elif magic.startswith(b"PK\x03\x04"):
                yield stack.enter_context(
                    _only_member(stack.enter_context(zipfile.ZipFile(file)), path, code)
                )
            else:
                yield file
        except DAMAGE as problem:
            raise damaged(str(path), code, problem) from None


def _only_member(archive: zipfile.ZipFile, path: Path, code: ErrorCode) -> IO[bytes]:
    members = [m.filename for m in archive.infolist() if not m.is_dir() and not is_clutter(m.filename)]
    if any(name.startswith("word/") for name in members):
        raise refuse(Place(str(path)), code, "this is a DOCX (Word) file", "Use the plain text version.")
    if len(members) != 1:
        message = f"this zip holds {len(members)} files, not one"
        raise refuse(Place(str(path)), code, message, "Unpack it and name the file that you mean.")
    return archive.open(members[0])
