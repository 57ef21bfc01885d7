import pytest

from counter_glossary.facts.grammar import counters_named
from counter_glossary.facts.uses import CardReader
from counter_glossary.model.facts import Marks, MechanicMarks
from counter_glossary.sources.scryfall import Face

READER = CardReader(
    Marks(
        mechanics=(
            MechanicMarks("suspend", ("time",), keywords=("suspend",)),
            MechanicMarks("infect", ("poison",), keywords=("infect",)),
            MechanicMarks("adapt", ("+1/+1",), actions=("adapt", "adapts")),
            MechanicMarks("sunburst", ("+1/+1", "charge"), ("sunburst",), creatures_get=("+1/+1",)),
            MechanicMarks("saga", ("lore",), types=("Saga",)),
        ),
        spellings=(("{E}", "energy"),),
    )
)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Put a zibble counter on target Otter.", {"zibble"}),
        (
            "It gets your choice of a reach, menace, or first strike counter.",
            {"reach", "menace", "first strike"},
        ),
        ("Put two −1/−1 counters and an eel counter on it.", {"-1/-1", "eel"}),
        ("Pick a kind of counter that it lacks from among reach and menace.", {"reach", "menace"}),
        ("Counter target Otter spell unless they whistle.", set()),
        ("Whenever you counter a spell, put that many counters on it.", set()),
        ("Remove three counters from among Otters.", set()),
    ],
)
def test_names_come_from_the_grammar(text, names):
    assert set(counters_named(text)) == names


@pytest.mark.parametrize(
    ("text", "type_line", "uses"),
    [
        ("Suspend 2—{U}", "Sorcery", {"time": ("mechanic:suspend",)}),
        ("Suspend 2—{U} (Set it aside with two time counters.)", "Sorcery", {"time": ("mechanic:suspend",)}),
        ("Otters you control have infect.", "Enchantment", {"poison": ("mechanic:infect",)}),
        ("Destroy target Otter with infect.", "Instant", {}),
        ("{2}: Adapt 1.", "Creature", {"+1/+1": ("mechanic:adapt",)}),
        ("Sunburst", "Artifact", {"charge": ("mechanic:sunburst",)}),
        ("Sunburst", "Artifact Creature", {"+1/+1": ("mechanic:sunburst",)}),
        ("Your next creature spell gains sunburst.", "Artifact", {"+1/+1": ("mechanic:sunburst",)}),
        ("I — Whistle.", "Enchantment — Saga", {"lore": ("type:saga",)}),
        ("Whistle: You get {E}{E}.", "Artifact", {"energy": ("text",)}),
        ("Put a lifelink counter on an Otter.", "Instant", {"lifelink": ("text",)}),
        ("Put an infect counter on an Otter.", "Instant", {"infect": ("text",)}),
        ("Soak it. (Put a damp counter on it.)", "Instant", {"damp": ("text",)}),
    ],
)
def test_how_a_card_uses_a_counter(text, type_line, uses):
    back = Face("Back", oracle_text=text, type_line=type_line)
    assert {use.counter: use.via for use in READER.read((Face("Front"), back)).uses} == uses
