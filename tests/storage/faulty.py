"""Runs the program, and kills it or fills the disk at its Nth change to a file: faulty.py FAULT N ARGS..."""

import errno
import os
import sys

from counter_glossary.cli import main
from counter_glossary.storage import folders

fault, point, *args = sys.argv[1:]
changes = 0


def hook(event, details):
    global changes
    writes = event == "open" and details[2] & (os.O_WRONLY | os.O_RDWR) and "-glossary-" in str(details[0])
    if (writes and not str(details[0]).endswith(".lock")) or event in ("os.rename", "os.rmdir", "os.remove"):
        changes += 1
        if changes == int(point) and fault != "full":
            os._exit(137)
        if changes >= int(point) > 0 and writes:
            raise OSError(errno.ENOSPC, "No space left on device", str(details[0]))


if fault == "kill-without-exchange":
    folders._exchange = lambda *_: False
sys.addaudithook(hook)
status = main(args)
print(changes)
sys.exit(status)
