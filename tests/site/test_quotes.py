import json

from harness import tree
from invented import CARDS, RULES, november, rulebook

RULINGS = [
    ("2021-01-01", "wotc", "One stun counter is enough."),
    ("2019-01-01", "wotc", "A stun counter lasts for ever."),
    ("2021-01-01", "scryfall", "A stun counter is cute."),
    ("2021-01-01", "wotc", "Otters swim."),
]
STALE = """- {until: 2020-01-01, containing: for ever, why: No more.}
- {until: 2020-01-01, containing: never said, why: Gone.}
"""


def test_rules_are_found_by_wording_and_nothing_enters_the_content(root):
    root.build(
        "--quote", "--rules", root.write("edition.txt", november()), "--cards", root.path / "cards.jsonl"
    )
    assert RULES["714.4"] in root.page("rules/endings/")
    assert "Wizards’ wording: rule 715.2b" in root.page("rules/verses/")
    assert CARDS[0]["oracle_text"] in root.page("counters/stun/")
    assert b"thrown away" not in b"".join(root.content().values())
    assert b"slip of paper" not in b"".join(tree(root.site).values())


def test_a_reworded_rule_goes_unquoted_with_a_warning(root):
    file = root.write("edition.txt", rulebook().replace("thrown away", "put away"))
    assert "warning[unquoted-rule]" in root.build("--quote", "--rules", file)
    assert "last verse" not in root.page("rules/endings/")


def test_only_official_current_rulings_on_the_counter_are_shown(root):
    keys = ("oracle_id", "published_at", "source", "comment")
    rulings = json.dumps([dict(zip(keys, ("id-Drowsy Otter", *row), strict=True)) for row in RULINGS])
    root.write("content/stale-rulings.yml", STALE)
    out = root.build(
        "--quote", "--cards", root.path / "cards.jsonl", "--rulings", root.write("rulings", rulings)
    )
    page = root.page("counters/stun/")
    assert [text for _, _, text in RULINGS if text in page] == ["One stun counter is enough."]
    assert "2021-01-01" in page
    assert out.count("unmatched") == 1 and "stale-rulings.yml:2: warning[unmatched-stale-ruling]" in out
