"""Each finding code, from the slip that causes it."""

import json
import re
from typing import get_args

import invented
import pytest
from harness import CHECKOUT

from counter_glossary.findings import ErrorCode, WarningCode

STUN, RULES, SEED = "content/counters/stun.md", "content/rules.yml", "content/seed.yml"
BOUNTY = "content/counters/bounty.md"

# The file, the text to replace (None: the whole file), its replacement, and where the finding is.
ERRORS = [
    ("unreadable-file", STUN, None, b"\x00\x01\x02binary" * 9, f"{STUN}:1"),
    ("too-large", STUN, "dozes", "z" * 10_001, f"{STUN}:11"),
    ("bad-yaml", STUN, "[creature]", "[creature", f"{STUN}:5"),
    ("bad-yaml", "mkdocs.yml", "Test Glossary", "[", "mkdocs.yml:1"),
    ("missing-front-matter", STUN, None, "Just prose.", f"{STUN}:1"),
    ("unknown-key", STUN, "asked_as", "askd_as", f"{STUN}:6"),
    ("repeated-key", STUN, "asked_as:", "kind:", f"{STUN}:6"),
    ("missing-key", STUN, "kind: rules\n", "", f"{STUN}:2"),
    ("bad-value", STUN, "kind: rules", "kind: rule-ish", f"{STUN}:3"),
    ("bad-id", RULES, "id: zones", "id: Zones!", f"{RULES}:18"),
    ("duplicate-id", RULES, "id: zones", "id: stuns", f"{RULES}:18"),
    ("duplicate-name", BOUNTY, "name: bounty", "name: Stun", f"{STUN}:2"),
    ("missing-summary", STUN, "Skips one untap [122.1d].", "", f"{STUN}:2"),
    ("missing-page", SEED, "- lore", "- plague", f"{SEED}:3"),
    ("missing-page", SEED, "- 714.3", "- 714.1", f"{SEED}:6"),
    ("no-rule", STUN, "rules: [122.1d]", "rules: []", f"{STUN}:2"),
    ("malformed-citation", STUN, "untap [122.1d]", "untap [122.d]", f"{STUN}:8"),
    ("unknown-rule", STUN, "rules: [122.1d]", "rules: [122.99]", f"{STUN}:4"),
    ("unexplained-rule", STUN, "dozes.", "dozes [714.1].", f"{STUN}:11"),
    ("bare-rule-number", STUN, "dozes.", "dozes,\nby rule 714.3.", f"{STUN}:12"),
    ("wrong-rule", STUN, "rules: [122.1d]", "rules: [122.1c]", f"{STUN}:4"),
    ("wrong-rule", STUN, "rules: [122.1d]", "rules: [122.1]", f"{STUN}:4"),
    ("wrong-rule", BOUNTY, "[122.1]", "[122.2]", f"{BOUNTY}:4"),
    ("not-a-marker", STUN, "kind: rules", "kind: marker", f"{STUN}:2"),
    ("dead-link", STUN, "[[shield]]", "[[sheild]]", f"{STUN}:11"),
    ("unknown-card", STUN, "[[shield]]", "[[card:Nobody]]", f"{STUN}:11"),
    ("no-example-card", STUN, "Drowsy Otter", "Plain Heron", f"{STUN}:2"),
    ("lost-address", "content/addresses.txt", None, "/counters/gone/\n", "content/addresses.txt:1"),
    ("bad-facts", "content/facts/cards.jsonl", '{"name":"Plain', "<<<<<<<", "content/facts/cards.jsonl:4"),
]
WARNINGS = [
    ("stray-file", "content/counters/notes.txt", None, "x", "content/counters/notes.txt:1"),
    ("long-summary", STUN, "Skips", "Really " * 40, f"{STUN}:2"),
    ("twin-summary", STUN, "Skips one untap [122.1d].", "Stops one blow.", f"{STUN}:2"),
    (
        "unused-counter",
        "content/counters/x.md",
        None,
        invented.entry("x", "marker", "122.1", "New."),
        "x.md:2",
    ),
    ("stale-facts", "content/mechanics/suspend.md", "[suspend]", "[delay]", "content/facts/cards.jsonl:1"),
    ("modifier-changed", "content/modifiers.yml", None, invented.MODIFIERS, "content/modifiers.yml:6"),
]


def slip(root, file, old, new):
    return root.write(file, new) if old is None else root.edit(file, old, new)


def test_the_invented_glossary_is_clean(root):
    assert "0 errors, 0 warnings" in root.ok("check", "--strict")


@pytest.mark.parametrize(("code", "file", "old", "new", "place"), ERRORS, ids=[row[0] for row in ERRORS])
def test_an_error_stops_check_and_build(root, code, file, old, new, place):
    slip(root, file, old, new)
    for result in (root.run("check"), root.run("build", "--out", root.site)):
        assert result.status == 1
        assert re.search(rf"^{place}: error\[{code}\]: .+\n    \S", result.out, re.MULTILINE), result.out
    assert not root.site.exists()


@pytest.mark.parametrize(("code", "file", "old", "new", "place"), WARNINGS, ids=[row[0] for row in WARNINGS])
def test_a_warning_fails_only_under_strict(root, code, file, old, new, place):
    slip(root, file, old, new)
    assert f"{place}: warning[{code}]" in root.ok("check")
    assert root.run("check", "--strict").status == 1


def test_a_modifying_card_needs_a_record(root):
    root.write("content/modifiers.yml", invented.MODIFIERS)
    root.ok("update", "--cards", root.path / "cards.jsonl")
    assert "warning[unrecorded-modifier]: Twin Spring" in root.ok("check")


def test_one_run_reports_every_finding_in_each_format(root):
    root.edit(STUN, "[[shield]]", "[[sheild]]")
    root.write(BOUNTY, "---\nname: [\n---\n")
    assert "Did you mean “shield”?" in root.run("check").out
    report = json.JSONDecoder().raw_decode(root.run("check", "--format", "json").out)[0]
    assert [(f["path"], f["code"]) for f in report["findings"]] == [(BOUNTY, "bad-yaml"), (STUN, "dead-link")]
    assert f"::error file={STUN},line=11,title=dead-link::" in root.run("check", "--format", "github").out


def test_a_misspelt_key_names_the_likely_one(root):
    root.edit(STUN, "kind:", "knid:")
    assert (
        f"{STUN}:3: error[unknown-key]: “knid” is not a known key\n    Did you mean “kind”?"
        in root.run("check").out
    )


def test_a_seeded_counter_needs_a_written_page_even_if_cards_name_it(root):
    (root.path / STUN).unlink()
    assert f"{SEED}:2: error[missing-page]" in root.run("check").out


@pytest.mark.parametrize("code", [*get_args(ErrorCode), *get_args(WarningCode)])
def test_every_code_has_a_test_and_a_row_in_the_manual(code):
    tests = "".join(path.read_text("utf-8") for path in (CHECKOUT / "tests").rglob("test_*.py"))
    assert f'"{code}"' in tests or f"[{code}]" in tests
    assert f"| `{code}` |" in (CHECKOUT / "docs/findings.md").read_text("utf-8")
