from urllib.parse import urlencode

import pytest
import yaml
from harness import CHECKOUT
from playwright.sync_api import expect

from counter_glossary.model.names import make_id

WALKER, SAGA = {"counter": "loyalty", "on": "planeswalker"}, {"counter": "lore", "on": "saga"}
SEASON, VORINCLEX = "doubling-season", "vorinclex-monstrous-raider"
MINUS, THEIRS = {"counter": "minus-1-minus-1"}, {"whose": "opponent", "by": "opponent"}
ENERGY, POISON = {"counter": "energy", "on": "player"}, {"counter": "poison", "on": "player"}
CASES = [
    ({"you": f"hardened-scales,{SEASON}"}, "4 or 3", "you choose"),
    ({**WALKER, "n": 3, "how": "entering", "you": f"{SEASON},{SEASON}"}, "12", ""),
    ({**WALKER, "how": "cost", "you": SEASON}, "1", ""),
    ({**WALKER, "how": "cost", "you": VORINCLEX}, "2", ""),
    ({**SAGA, "how": "turn", "you": SEASON}, "1", ""),
    ({**SAGA, "how": "entering", "opponent": VORINCLEX}, "0", ""),
    ({**WALKER, "n": 3, "how": "entering", "you": "solemnity"}, "3", ""),
    ({**WALKER, "how": "cost", "you": f"{SEASON},{VORINCLEX}"}, "4", ""),
    ({**THEIRS, "opponent": "hardened-scales", "you": VORINCLEX}, "1 or 0", "the opponent chooses"),
    ({**MINUS, "how": "cost", "you": "solemnity,vizier-of-remedies"}, "0", "cannot be paid"),
    ({**MINUS, "how": "damage", "you": SEASON}, "No number", "Ask a judge"),
    ({"how": "entering", "whose": "opponent", "you": VORINCLEX}, "0", ""),
    ({"how": "turn"}, "No number", ""),
    ({"you": "no-such-card"}, "No number", "does not know"),
    ({"n": "-1"}, "No number", "whole number"),
]
# With four counters and the card on your side: a case that it changes, the result, and one that it does not.
ON_CREATURES = {
    "5": "Benevolent Hydra|Caradora, Heart of Alacria|Conclave Mentor|Hardened Scales|High Score|Prairie Dog"
    "|Michelangelo, Weirdness to 11|Mowu, Loyal Companion|Zabaz, the Glimmerwasp|Mauhúr, Uruk-hai Captain",
    "8": "Branching Evolution|Corpsejack Menace|Shang-Chi, Martial Mentor|The Earth Crystal|Loading Zone",
    "0": "Melira's Keepers|Tatterkite",
}
MODIFIERS = {
    **{
        name: ({}, total, {"whose": "opponent"})
        for total, names in ON_CREATURES.items()
        for name in names.split("|")
    },
    "Aether Refinery": (ENERGY, "8", POISON),
    "Blightbeetle": (THEIRS, "0", {}),
    "Blossombind": (THEIRS, "0", ENERGY),
    "Darksteel Angel": (MINUS, "0", {}),
    "Doc Samson, Super Psychiatrist": (SAGA, "5", {"by": "opponent"}),
    "Doubling Season": ({"by": "opponent"}, "8", ENERGY),
    "Halving Season": (THEIRS, "2", {}),
    "Innkeeper's Talent": ({**POISON, "whose": "opponent"}, "8", {"by": "opponent"}),
    "Izzet Generatorium": (ENERGY, "5", POISON),
    "Kami of Whispered Hopes": ({"on": "land"}, "5", MINUS),
    "Lae'zel, Vlaakith's Champion": (WALKER, "5", SAGA),
    "Melira, Sylvok Outcast": (POISON, "0", ENERGY),
    "Melira, the Living Cure": (POISON, "No number", ENERGY),
    "Ozolith, the Shattered Spire": ({"on": "artifact"}, "5", {"on": "land"}),
    "Phila, Unsealed": (POISON, "0", {}),
    "Pir, Imaginative Rascal": (SAGA, "5", ENERGY),
    "Primal Vigor": (THEIRS, "8", MINUS),
    "Saga of Krark Losing His Thumb": (SAGA, "No number", {}),
    "Selesnya Loft Gardens": (THEIRS, "8", {"how": "cost"}),
    "Solemnity": (POISON, "0", {"on": "battle"}),
    "Solid Ground": ({"on": "land"}, "5", MINUS),
    "Suncleanser": ({**ENERGY, **THEIRS}, "0", ENERGY),
    "Vizier of Remedies": (MINUS, "3", {}),
    "Vorinclex, Monstrous Raider": (THEIRS, "2", {"on": "card"}),
    "Winding Constrictor": (POISON, "5", WALKER),
    "Caradora, Heart of Alacria": ({"on": "vehicle"}, "5", {"on": "artifact"}),
    "Loading Zone": ({"on": "planet", "counter": "charge"}, "8", {"on": "land"}),
}


def total(page, site, choices):
    page.goto(f"{site}calculator/?{urlencode(choices)}")
    return page.locator("#_total b").text_content()


@pytest.mark.parametrize(("choices", "result", "said"), CASES)
def test_worked_cases(page, site, choices, result, said):
    assert total(page, site, choices) == result
    expect(page.locator("#_total")).to_contain_text(said)


def test_every_modifier_has_a_case(page, site):
    records = yaml.safe_load((CHECKOUT / "content/modifiers.yml").read_bytes())["modifiers"]
    assert {record["card"] for record in records} == MODIFIERS.keys()
    for name, (changed, result, unchanged) in MODIFIERS.items():
        given = {"n": 4, "you": make_id(name)}
        assert (total(page, site, given | changed), total(page, site, given | unchanged)) == (result, "4"), (
            name
        )


def test_the_form_works_by_keyboard_and_its_address_keeps_the_case(page, site):
    assert total(page, site, {}) == "1"
    page.get_by_label("How many").fill("2")
    page.get_by_label("Your cards in play").select_option(label="Doubling Season")
    page.get_by_label("Your cards in play").focus()
    page.keyboard.type("Hardened")
    page.keyboard.press("Enter")
    expect(page.locator("#_total b")).to_have_text("6 or 5")
    page.reload()
    expect(page.locator("#_total b")).to_have_text("6 or 5")
    expect(page.locator("#_steps li:not(:has(.cite))")).to_have_count(0)
    page.get_by_role("button", name="Remove Doubling Season").press("Enter")
    expect(page.locator("#_total b")).to_have_text("3")


def test_choices_that_follow_from_another_are_made_for_the_reader(page, site):
    total(page, site, {"you": VORINCLEX})
    page.locator("[name=counter]").select_option("lore")
    page.get_by_label("How they get there").select_option("turn")
    page.get_by_label("Whose it is").select_option("opponent")
    expect(page.locator("#_total b")).to_have_text("0")
