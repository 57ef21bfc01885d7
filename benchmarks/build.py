"""The same pages built by us, MkDocs, Material for MkDocs and Hugo, at today's size and ten times it."""

import argparse
import gzip
import shutil
import tempfile
from pathlib import Path

from selectolax.lexbor import LexborHTMLParser

from benchmarks.measure import PROGRAM, Run, measure, median, print_row
from benchmarks.peers import peer_projects
from benchmarks.scaled import scaled_root

US = "Counter Glossary"


def page_weight(site: Path) -> float:
    """The stun page, with the styles and scripts that it names on its own host, in kB gzipped."""
    page = site / "counters/stun/index.html"
    nodes = LexborHTMLParser(page.read_bytes()).css("link[rel=stylesheet], script[src]")
    named = {page.parent / (node.attrs.get("href") or node.attrs.get("src") or "") for node in nodes}
    return sum(len(gzip.compress(path.read_bytes(), 6)) for path in (page, *named) if path.is_file()) / 1000


def from_scratch(name: str, command: list[object], folder: Path, limit: float) -> Run | None:
    shutil.rmtree(folder / name, ignore_errors=True)
    return measure(command, folder, limit)


def compare(folder: Path, times: int, rounds: int, limit: float) -> Run:
    scaled_root(folder / "root", times)
    ours: list[object] = [*PROGRAM, "build", "--root", "root", "--out", US]
    measure(ours, folder)
    pages = len(list((folder / US).rglob("index.html")))
    commands = {US: ours, **peer_projects(folder / US, folder)}
    # Taking turns spreads any change in the machine's load over all of them.
    turns = [
        {name: from_scratch(name, command, folder, limit) for name, command in commands.items()}
        for _ in range(rounds)
    ]
    runs = {name: median([turn[name] for turn in turns]) for name in commands}
    own = runs[US]
    assert own, "our own build did not finish"
    for name, run in runs.items():
        if run:
            assert len(list((folder / name).rglob("index.html"))) == pages, f"{name} built other pages"
            ratio, weight = run.seconds / own.seconds, page_weight(folder / name)
            print_row(
                f"{pages:,}",
                name,
                f"{run.seconds:.2f} s",
                f"{ratio:.2f}",
                f"{run.megabytes:.0f} MB",
                f"{weight:.0f} kB",
            )
        else:
            print_row(f"{pages:,}", name, f"over {limit:.0f} s", f"over {limit / own.seconds:.0f}", "", "")
    return own


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--limit", type=float, default=200, help="seconds after which a peer is stopped")
    limit = parser.parse_args().limit
    print_row("Pages", "Builder", "Time", "Times ours", "Peak memory", "Stun page, gzipped", is_head=True)
    with tempfile.TemporaryDirectory() as folder:
        small, large = compare(Path(folder, "1"), 1, 5, limit), compare(Path(folder, "10"), 10, 1, limit)
    print(f"\nTen times the content takes us {large.seconds / small.seconds:.1f} times as long.")


if __name__ == "__main__":
    main()
