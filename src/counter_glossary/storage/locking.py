"""One command at a time on a root or an output."""

import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from counter_glossary.model.names import digest


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Waits for any other command that holds the path. The system frees the lock of one that dies."""
    # The lock is kept elsewhere, so that a read-only root works and no output holds a stray file.
    name = digest(f"{Path.home()}:{path.resolve()}", 10)
    lock = FileLock(Path(tempfile.gettempdir()) / f"counter-glossary-{name}.lock")
    try:
        lock.acquire(timeout=0)
    except Timeout:
        print(f"Waiting for another counter-glossary that is using {path}.", file=sys.stderr)
        lock.acquire()
    try:
        yield
    finally:
        lock.release()
