"""Past a limit the program refuses, under a cap on its memory and processor time."""

import gzip
import io
import subprocess
import sys
import tarfile

import invented
import pytest
from harness import CHECKOUT

MB = 1024 * 1024
ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(40))


def capped(root, *args):
    resource = pytest.importorskip("resource")

    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (700 * MB, 700 * MB))
        resource.setrlimit(resource.RLIMIT_CPU, (30, 30))

    command = [sys.executable, CHECKOUT / "build_site.py", *args]
    result = subprocess.run(command, cwd=root.path, capture_output=True, text=True, preexec_fn=cap)
    assert result.stderr == ""
    return result.returncode, result.stdout


def bomb(start, filler):
    return gzip.compress(start) + gzip.compress(filler * (MB // len(filler))) * 2000


def tar(name):
    file, data = io.BytesIO(), invented.rulebook().encode()
    with tarfile.open(fileobj=file, mode="w:gz") as archive:
        member = tarfile.TarInfo(name)
        member.size = len(data)
        archive.addfile(member, io.BytesIO(data))
    return file.getvalue()


@pytest.mark.parametrize(
    ("flag", "make", "said"),
    [
        ("--rules", lambda: bomb(b"", b"a\n"), "[too-large]"),
        ("--cards", lambda: bomb(b'{"name":"', b"a"), "[too-large]"),
        ("--cards", lambda: bomb(b'[{"name":"', b"a"), "[too-large]"),
        ("--cards", lambda: bomb(b"", b"\n"), "[too-large]"),
        ("--cards", lambda: bomb(b'[{"name":"x","y":[', b"{},"), "[too-large]"),
        ("--cards", lambda: b"[" * 1_000_000, "nested too deeply"),
        ("--cards", lambda: b'{"name":"x","y":' + b"[" * 1_000_000, "nested too deeply"),
        ("--history", lambda: tar("../../climbed.txt"), "climbs out"),
        ("--history", lambda: tar("/climbed.txt"), "climbs out"),
    ],
)
def test_a_hostile_source(root, flag, make, said):
    before = root.content()
    status, out = capped(root, "update", flag, root.write("given", make()))
    assert status == 1 and said in out
    assert root.content() == before and not list(root.path.parent.rglob("climbed.txt"))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (ALIASES, "aliases are not allowed"),
        ("a: " + "[\n" * 100_000, "nested more"),
        ("# x\n" * MB, "[too-large]"),
    ],
    ids=["aliases", "nesting", "size"],
)
def test_hostile_yaml(root, text, said):
    root.write("content/seed.yml", text)
    status, out = capped(root, "check")
    assert status == 1 and said in out


def test_a_card_file_larger_than_memory_streams(root):
    padded = invented.card_lines([{**one, "flavor_text": "z" * 125_000} for one in invented.CARDS])
    status, out = capped(root, "update", "--cards", root.write("given", gzip.compress(padded.encode()) * 800))
    assert status == 0 and "Everything was up to date" in out
