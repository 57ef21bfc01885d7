"""Running the program on a folder, and serving files on loopback."""

import contextlib
import io
import threading
from http.server import ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple

import invented

from counter_glossary.cli import main

CHECKOUT = Path(__file__).parent.parent


class Result(NamedTuple):
    status: int
    out: str


def run(*args):
    printed = io.StringIO()
    with contextlib.redirect_stdout(printed), contextlib.redirect_stderr(printed):
        status = main([str(arg) for arg in args])
    return Result(status, printed.getvalue())


def tree(folder):
    return {
        p.relative_to(folder).as_posix(): p.read_bytes() for p in sorted(folder.rglob("*")) if p.is_file()
    }


class Root:
    def __init__(self, path):
        self.path = path
        self.site = path / "site"

    def write(self, name, data):
        path = self.path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data.encode() if isinstance(data, str) else data)
        return path

    def read(self, name):
        return (self.path / name).read_text("utf-8")

    def edit(self, name, old, new):
        assert old in self.read(name)
        self.write(name, self.read(name).replace(old, new))

    def run(self, command, *args):
        return run(command, "--root", self.path, *args)

    def ok(self, command, *args):
        result = self.run(command, *args)
        assert result.status == 0, result.out
        return result.out

    def build(self, *args):
        return self.ok("build", "--out", self.site, *args)

    def page(self, address):
        return self.read(f"site/{address}index.html")

    def content(self):
        return tree(self.path / "content")

    def written(self):
        return {name: data for name, data in self.content().items() if not name.startswith("facts/")}


def invented_root(path):
    root = Root(path)
    for name, text in invented.CONTENT.items():
        root.write(name, text)
    rules, cards = (
        root.write("rules.txt", invented.rulebook()),
        root.write("cards.jsonl", invented.card_lines()),
    )
    root.ok("update", "--rules", rules, "--cards", cards)
    return root


def add_hostile_counter(root):
    """A counter whose name, summary and card are all markup."""
    name = f"Imp {invented.HOSTILE.replace('[/url]', '')}".replace("  ", " ")
    cards = [*invented.CARDS, invented.card(name, "Put a mischief counter on it.", set_name=invented.HOSTILE)]
    summary = "".join(f"\\{mark}" if mark in "*_&" else mark for mark in invented.HOSTILE)
    body = f"{summary} [x](javascript:alert(1))"
    root.write("content/counters/odd.md", invented.entry(f"'{invented.HOSTILE}'", "marker", "122.1", body))
    root.ok("update", "--cards", root.write("cards.jsonl", invented.card_lines(cards)))
    return name


@contextlib.contextmanager
def serving(handler):
    server = ThreadingHTTPServer(("127.0.0.1", 0), handler)
    threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.server_port}"
    finally:
        server.shutdown()
        server.server_close()
