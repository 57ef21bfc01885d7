import json

import pytest
from harness import CHECKOUT
from playwright.sync_api import expect
from reader import search

FIRST = {
    "stays tapped": "counters/stun/",
    "doesn't untap": "counters/stun/",
    "radiation": "counters/rad/",
    "sagas": "counters/lore/",
    "saproling thallid": "counters/spore/",
    "+1/+1": "counters/plus-1-plus-1/",
    "-1/-1": "counters/minus-1-minus-1/",
    "−1/−1": "counters/minus-1-minus-1/",
    "-1-1": "counters/minus-1-minus-1/",
    "-1": "counters/minus-1-minus-1/",
    "+2 +2 counter": "counters/plus-2-plus-2/",
    "what is rule 120.1 c": "rules/poison-counters/",
    "wear // tear": "deck/?list=Wear%20%2F%2F%20Tear",
    "calculator": "calculator/",
    "is a token a counter": "questions/what-is-not-a-counter/",
    "{E}": "counters/energy/",
    "ki": "counters/ki/",
    "finalty": "counters/finality/",
    "stun counters": "counters/stun/",
    "chevill": "counters/bounty/",
    "walking balista": "counters/plus-1-plus-1/",
    "proliferate": "mechanics/proliferate/",
    "lightning bolt": "deck/?list=Lightning%20Bolt",
    "vorinclex saga": "questions/saga-against-vorinclex/",
    "solemnity persist": "questions/solemnity-and-persist/",
}


@pytest.fixture(scope="module")
def counters(published):
    return json.loads((published / "api/counters.json").read_bytes())["counters"]


@pytest.mark.parametrize("from_disk", [False, True])
def test_what_comes_first(new_page, site, published, counters, from_disk):
    page = new_page(offline=from_disk)
    page.goto((published / "counters/oil/index.html").as_uri() if from_disk else f"{site}counters/oil/")
    (keywords,) = (counter["rules"][0] for counter in counters if counter["id"] == "flying")
    for query, address in {**FIRST, keywords["number"]: f"rules/{keywords['id']}/"}.items():
        assert search(page, query)[0].partition("#")[0] == address, query
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("Keyword counters")
    page.get_by_role("link", name="Questions").click()
    expect(page.locator("h1")).to_have_text("Questions")


def test_every_counters_own_name_ranks_it_first(page, site, counters):
    page.goto(site)
    assert [c["name"] for c in counters if search(page, c["name"])[0] != f"counters/{c['id']}/"] == []


@pytest.mark.parametrize("file", ["queries-tuning.tsv", "queries-held-out.tsv"])
def test_descriptions_put_the_counter_in_the_first_three(page, site, counters, file):
    ids = {counter["name"].lower(): counter["id"] for counter in counters}
    rows = [line.split("\t") for line in (CHECKOUT / "tests/data" / file).read_text("utf-8").splitlines()[2:]]
    page.goto(site)
    hits = sum(
        any(a.startswith(f"counters/{ids[name]}/") for a in search(page, query)[:3]) for query, name in rows
    )
    print(f"{file}: {hits} of {len(rows)}")
    assert hits >= 0.85 * len(rows)


def test_two_cards_in_either_order_find_their_question(page, site):
    page.goto(site)
    search(page, "stun")
    questions = page.evaluate("glossaryData.entries.filter(entry => entry.cards.length === 2)")
    assert len(questions) > 20
    for question in questions:
        for cards in (question["cards"], question["cards"][::-1]):
            assert f"questions/{question['id']}/" in search(page, " ".join(cards))[:3], cards


def test_a_card_finds_every_question_that_lists_it(page, site):
    page.goto(site)
    search(page, "stun")
    questions = page.evaluate("glossaryData.entries.filter(entry => entry.cards.length)")
    for card in {card for question in questions for card in question["cards"]}:
        wanted = {f"questions/{question['id']}/" for question in questions if card in question["cards"]}
        assert wanted <= set(search(page, card)), card


def test_a_former_number_finds_its_rule(page, site):
    page.goto(site)
    assert "rules/poison-counters/" in search(page, "CR 121.1c")


def test_a_card_opens_on_its_row_beside_the_answer(page, site):
    page.goto(site)
    search(page, "Battlegrowth")
    expect(page.get_by_role("option").first).to_contain_text("Uses +1/+1 counters")
    page.get_by_role("option").first.click()
    expect(page.locator(".cards .target")).to_contain_text(["Battlegrowth"])
    expect(page.locator(".cards .target .reminder")).to_be_in_viewport()


def test_by_keyboard_and_with_no_index_loaded_until_then(page, site):
    loaded = []
    page.on("request", lambda request: loaded.append(request.url.rpartition("/")[2]))
    page.goto(f"{site}counters/oil/", wait_until="networkidle")
    assert set(loaded) <= {"", "site.css", "site.js", "icon.svg"}
    page.keyboard.press("/")
    page.keyboard.type("stun")
    box = page.get_by_role("combobox")
    expect(box).to_have_attribute("aria-expanded", "true")
    page.keyboard.press("Escape")
    expect(box).to_have_attribute("aria-expanded", "false")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowDown")
    second = page.get_by_role("option").nth(1)
    expect(box).to_have_attribute("aria-activedescendant", second.get_attribute("id"))
    href = second.get_attribute("href")
    page.keyboard.press("Enter")
    expect(page).to_have_url(href)
