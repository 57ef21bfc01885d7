import pytest
from playwright.sync_api import expect
from reader import look_up, sheet

THALLID = [
    "4 Thallid",
    "4x thallid",
    "THALLID",
    "1 Thallid (FEM) 74 *F*",
    "SB: 1 Thallid",
    "1x Thallid (fem) 74a *F* [Tokens,Ramp{noDeck}] ^Have,#37d67a^",
    "1 Thallid (FEM) 74 #fungus #!old",
    "About\nName Fungi\n\nDeck\n  4\u00a0 Thallid \n\nSideboard\n// more\nCreatures (4)",
    "4\tThallid",
    "Blink\n1x Thallid (fem) 74 [Blink]",
    "Ramp\n1x Thallid\n\nBlink\n1x Island",
    "Count,Name,Edition\n4,Thallid,fem",
    'My deck\nsep=;\n"Quantity";"Card Name"\n;\n"4";"Thallid"',
    "4,Thallid,Fallen Empires",
    '<?xml version="1.0"?>\n<Deck>\n<Cards CatID="1" Quantity="4" Name="Thallid" />\n</Deck>',
]
NAMES = {
    "1 Invasion of Zendikar": "Invasion of Zendikar // Awakened Skyclave",
    "1 Invasion of Zendikar/Awakened Skyclave": "Invasion of Zendikar // Awakened Skyclave",
    "1 Urza’s Saga": "Urza's Saga",
    "1 Mauhur, Uruk-hai Captain": "Mauhúr, Uruk-hai Captain",
    'Name,Count\n"Chevill, Bane of Monsters",1': "Chevill, Bane of Monsters",
}


@pytest.fixture
def deck(page, site):
    page.goto(f"{site}deck/")
    return page


def test_every_export_is_read(deck):
    for text in THALLID:
        assert look_up(deck, text) == {"spore": "Thallid"}, text
        expect(deck.locator("#_deck_status")).not_to_contain_text("not read")
    for text, name in NAMES.items():
        assert name in look_up(deck, text).values(), text


def test_misspelt_unread_and_counterless_are_told_apart(deck):
    assert look_up(deck, "4 Thalid\n4 Lightning Bolt\n<img src=x> qq zz") == {}
    expect(deck.locator("#_misspelt")).to_contain_text("Did you mean Thallid?")
    expect(deck.locator("#_none li")).to_have_text("Lightning Bolt")
    expect(deck.locator("#_unread")).to_contain_text("Line 3: <img src=x> qq zz")


def test_a_question_appears_only_when_the_deck_holds_all_its_cards(deck):
    question = deck.locator("a[href$='heliod-and-walking-ballista/']")
    look_up(deck, "1 Walking Ballista")
    expect(question).to_have_count(0)
    look_up(deck, "1 Walking Ballista\n1 Heliod, Sun-Crowned")
    expect(question).to_have_count(1)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_dropped_file_in_any_encoding(deck, encoding):
    drop = """bytes => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], "deck.txt"));
        const drop = new DragEvent("drop", {dataTransfer, bubbles: true});
        document.querySelector("textarea").dispatchEvent(drop);
    }"""
    deck.evaluate(drop, list("1 Urza’s Saga\r\n4 Thallid\r\n".encode(encoding)))
    assert sheet(deck) == {"lore": "Urza's Saga", "spore": "Thallid"}


def test_a_commander_deck_prints_on_one_page(deck):
    look_up(deck, "Thallid")
    names = deck.evaluate("glossaryData.cards.slice(0, 100).map(([names]) => names.split('\\t')[0])")
    assert len(look_up(deck, "\n".join(names))) > 12
    assert deck.pdf().count(b"/Type /Page\n") == 1
