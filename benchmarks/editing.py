"""A plain build beside one with preview images, and beside the wait for a saved edit under `serve`."""

import contextlib
import os
import socket
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

import httpx

from benchmarks.measure import PROGRAM, measure, median, print_row
from benchmarks.scaled import scaled_root


def seconds_until(url: str, text: str) -> float:
    start = time.perf_counter()
    with httpx.Client(trust_env=False) as client:
        while (waited := time.perf_counter() - start) < 60:
            with contextlib.suppress(httpx.TransportError):
                if text in client.get(url).text:
                    return time.perf_counter() - start
            time.sleep(0.05)
    raise SystemExit(f"The page did not change in {waited:.0f} s.")


def edit_to_page(root: Path) -> float:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    url, waits = f"http://127.0.0.1:{port}/counters/stun/", []
    with subprocess.Popen(
        [*PROGRAM, "serve", "--port", str(port)], cwd=root, stderr=subprocess.DEVNULL
    ) as server:
        try:
            seconds_until(url, "Stun")
            for edit in range(5):
                time.sleep(1 + edit / 10)
                with (root / "content/counters/stun.md").open("a", encoding="utf-8") as file:
                    file.write(f"\nEdit {edit}.\n")
                waits.append(seconds_until(url, f"Edit {edit}."))
        finally:
            server.terminate()
    return statistics.median(waits)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        scaled_root(root, 1)
        os.environ["COUNTER_GLOSSARY_CACHE"] = str(root / "cache")
        with_previews = [*PROGRAM, "build", "--site-url", "https://example.org/"]
        runs = {
            "Build": median([measure(PROGRAM, root) for _ in range(5)]),
            "Build, drawing the preview images": measure(with_previews, root),
            "Build, with them cached": median([measure(with_previews, root) for _ in range(5)]),
        }
        times = {name: run.seconds for name, run in runs.items() if run}
        times["Saved edit to changed page under `serve`"] = edit_to_page(root)
    print_row("Step", "Time", "Builds", is_head=True)
    for name, seconds in times.items():
        print_row(name, f"{seconds:.2f} s", f"{seconds / times['Build']:.2f}")


if __name__ == "__main__":
    main()
