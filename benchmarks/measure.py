"""The time and peak memory of a command, and a table of them."""

import os
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

CHECKOUT = Path(__file__).resolve().parent.parent
PROGRAM = (sys.executable, CHECKOUT / "build_site.py")
# A child starts with its parent's peak memory, so each command is started by a small process of its own.
_STARTER = "import os,sys; _,s,u = os.wait4(os.spawnvp(os.P_NOWAIT, sys.argv[1], sys.argv[1:]), 0); "
_STARTER += "print('\\n', u.ru_maxrss); sys.exit(bool(s))"


class Run(NamedTuple):
    seconds: float
    megabytes: float


def measure(command: Sequence[object], folder: Path, limit: float = 600) -> Run | None:
    """None if it did not finish within the limit."""
    arguments = [sys.executable, "-S", "-c", _STARTER, *map(str, command)]
    start = time.perf_counter()
    with subprocess.Popen(
        arguments, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, start_new_session=True
    ) as process:
        timer = threading.Timer(limit, os.killpg, (process.pid, 9))
        timer.start()
        out = process.communicate()[0].decode()
        timer.cancel()
    seconds = time.perf_counter() - start
    if seconds >= limit:
        return None
    if process.returncode:
        raise SystemExit(f"{command} failed:\n{out[-2000:]}")
    return Run(seconds, int(out.split()[-1]) / (1024**2 if sys.platform == "darwin" else 1024))


def median(runs: Sequence[Run | None]) -> Run | None:
    finished = sorted(run for run in runs if run)
    return finished[len(finished) // 2] if finished else None


def print_row(*cells: object, is_head: bool = False) -> None:
    print(
        "| " + " | ".join(map(str, cells)) + " |" + ("\n" + "|---" * len(cells) + "|" if is_head else ""),
        flush=True,
    )
