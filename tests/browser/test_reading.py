"""Pages as a reader meets them: layout, accessibility, tips, filters and wrong addresses."""

import json

import pytest
from harness import CHECKOUT
from playwright.sync_api import expect
from reader import search

KINDS_OF_PAGE = [
    "",
    "counters/",
    "counters/stun/",
    "counters/bounty/#card_2",
    "counters/plus-1-plus-1/card-2/",
    "mechanics/",
    "mechanics/suspend/",
    "questions/",
    "questions/solemnity-and-persist/",
    "guides/any-counter/",
    "rules/",
    "rules/poison-counters/",
    "old-numbers/?number=122.1c",
    "deck/?list=Thallid%0AThalid%0AIsland%0Azzzzz%0ADoubling%20Season",
    "calculator/?you=hardened-scales,doubling-season,innkeepers-talent",
    "rules/122.1c/",
]
OVERFLOWS = "document.documentElement.scrollWidth > document.documentElement.clientWidth"


@pytest.fixture(scope="module")
def axe():
    path = CHECKOUT / "node_modules/axe-core/axe.min.js"
    if not path.exists():
        pytest.skip("accessibility tests need `npm ci`")
    return path.read_text("utf-8")


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("width", [360, 1280])
def test_axe_finds_no_violation_and_nothing_overflows(new_page, site, axe, scheme, width):
    page = new_page(color_scheme=scheme, viewport={"width": width, "height": 800})
    page.add_init_script(axe)

    def faults():
        found = page.evaluate("axe.run({resultTypes: ['violations']}).then(result => result.violations)")
        return [(one["id"], one["nodes"][0]["html"]) for one in found] + ["overflow"] * page.evaluate(
            OVERFLOWS
        )

    for address in KINDS_OF_PAGE:
        page.goto(site + address, wait_until="networkidle")
        assert faults() == [], address
    page.goto(f"{site}counters/bounty/")
    page.locator(".cited a").focus()
    expect(page.get_by_role("tooltip")).to_be_visible()
    assert faults() == []
    search(page, "stun")
    assert faults() == []


def test_nothing_overflows_at_320(new_page, site):
    page = new_page(viewport={"width": 320, "height": 568})
    for address in KINDS_OF_PAGE:
        page.goto(site + address)
        assert not page.evaluate(OVERFLOWS), address


def test_the_first_phone_screen_holds_even_the_longest_name_and_answer_with_the_rule(
    new_page, site, published
):
    counters = json.loads((published / "api/counters.json").read_bytes())["counters"]
    longest = [
        one for key in ("name", "summary") for one in sorted(counters, key=lambda c: -len(c[key]))[:10]
    ]
    page = new_page(viewport={"width": 360, "height": 640}, java_script_enabled=False)
    for counter in longest:
        page.goto(f"{site}counters/{counter['id']}/")
        bottom = page.evaluate("document.querySelector('.cited a').getBoundingClientRect().bottom")
        assert bottom <= 640 and not page.evaluate(OVERFLOWS), counter["id"]


def test_without_javascript_links_lead_to_every_counter(new_page, site):
    page = new_page(java_script_enabled=False)
    page.goto(site)
    page.get_by_role("link", name="Counters", exact=True).click()
    page.get_by_role("link", name="stun", exact=True).click()
    page.locator(".cited a").click()
    expect(page.locator("h1")).to_have_text("Stun counters")


def test_a_tip_shows_on_hover_and_on_focus(page, site):
    page.goto(f"{site}counters/stun/")
    page.locator(".cited a").hover()
    expect(page.get_by_role("tooltip")).to_contain_text("Stun counters")
    page.keyboard.press("Escape")
    expect(page.get_by_role("tooltip")).to_have_count(0)
    page.locator(".facts a.term").first.focus()
    expect(page.get_by_role("tooltip")).to_contain_text("Shield counter")


def test_one_tap_shows_the_tip_and_a_second_opens_the_page(new_page, site):
    page = new_page(has_touch=True, is_mobile=True, viewport={"width": 360, "height": 640})
    page.goto(f"{site}counters/stun/")
    page.locator(".cited a").tap()
    expect(page.get_by_role("tooltip")).to_be_visible()
    expect(page).to_have_url(f"{site}counters/stun/")
    page.locator(".cited a").tap()
    expect(page).to_have_url(f"{site}rules/stun-counters/")


def test_an_image_is_asked_for_only_on_request(page, site):
    asked = []

    def answer(route):
        asked.append(route.request.url)
        route.fulfill(content_type="image/svg+xml", body="<svg xmlns='http://www.w3.org/2000/svg'/>")

    page.route("https://api.scryfall.com/**", answer)
    page.goto(f"{site}counters/bounty/", wait_until="networkidle")
    assert asked == []
    with page.expect_request_finished():
        page.get_by_role("button", name="Image of Chevill").click()
    assert len(asked) == 1 and "exact=Chevill%2C%20Bane" in asked[0]


def test_the_index_filters_and_sorts_and_its_address_keeps_the_choice(page, site):
    page.goto(f"{site}counters/")
    page.get_by_label("Kind").select_option("rules")
    page.get_by_label("Goes on").select_option("player")
    page.get_by_label("Sort by").select_option("newest")
    page.reload()
    expect(page.locator("#_index a:visible")).to_have_text(["rad", "poison"])
    page.goto(f"{site}counters/?sort=cards&kind=nonsense")
    expect(page.locator("#_index a").first).to_have_text("+1/+1")


def test_a_guessed_address_is_offered_the_right_one(page, site):
    guesses = {
        "counters/Stun-counter/": "stun",
        "counters/+1/+1": "plus-1-plus-1",
        "finalty.html": "finality",
    }
    for guess, id_ in guesses.items():
        page.goto(site + guess)
        expect(page.locator("#_guesses a").first).to_have_attribute("href", f"{site}counters/{id_}/")


def test_a_number_offers_every_rule_that_has_carried_it(page, site):
    page.goto(f"{site}rules/122.1c/")
    expect(page.locator("#_guesses li")).to_contain_text(
        ["Shield counters", "Loyalty", "Jul 2019 to Apr 2020"]
    )
    expect(page).to_have_url(f"{site}rules/122.1c/")


def test_with_no_site_url_the_404_page_finds_its_sub_path(page, root, small_site):
    root.build()
    page.goto(f"{small_site}counters/Stun-counter/")
    expect(page.locator("#_guesses a").first).to_have_attribute("href", f"{small_site}counters/stun/")
    page.get_by_role("link", name="Rules", exact=True).click()
    expect(page).to_have_url(f"{small_site}rules/")
