"""Both bundles, from disk, with the network cut."""

import shutil

import pytest
from playwright.sync_api import expect
from reader import copied, look_up, search, sheet


@pytest.fixture(params=["zip", "html"])
def opened(request, new_page, published, tmp_path):
    folder = tmp_path / "mes règles à Noël"
    folder.mkdir()
    page = new_page(offline=True)
    if request.param == "zip":
        shutil.unpack_archive(published / "counter-glossary.zip", folder)
        page.goto((folder / "counters/oil/index.html").as_uri())
    else:
        shutil.copy(published / "counter-glossary.html", folder)
        page.goto((folder / "counter-glossary.html").as_uri() + "#/counters/oil/")
    expect(page.locator("h1")).to_have_text("Oil counter")
    return page


def test_search_links_anchors_and_back(opened):
    expect(opened.locator("footer")).to_contain_text("offline copy")
    assert search(opened, "chevill")[0].startswith("counters/bounty/#")
    opened.keyboard.press("Enter")
    expect(opened.locator(".cards .target")).to_be_in_viewport()
    assert copied(opened, "Link") == "https://example.org/glossary/counters/bounty/"
    opened.locator(".cited a").click()
    expect(opened.locator(".eyebrow")).to_contain_text("Rule")
    opened.go_back()
    expect(opened.locator("h1")).to_have_text("Bounty counter")
    opened.go_back()
    expect(opened.locator("h1")).to_have_text("Oil counter")
    opened.locator(".facts a", has_text="regular cards").click()
    expect(opened.locator("#_cards")).to_be_in_viewport()
    opened.locator(".brand").click()
    expect(opened.locator("h1")).to_have_text("What does that counter do?")


def test_the_deck_lookup_survives_a_visit_to_a_counter(opened):
    opened.get_by_role("link", name="Deck", exact=True).click()
    assert look_up(opened, "4 Thallid") == {"spore": "Thallid"}
    opened.get_by_role("link", name="Spore counter").click()
    expect(opened.locator("h1")).to_have_text("Spore counter")
    opened.go_back()
    assert sheet(opened) == {"spore": "Thallid"}


def test_the_calculator_keeps_its_case(opened):
    opened.get_by_role("link", name="Calculator").click()
    opened.get_by_label("Your cards in play").select_option(label="Doubling Season")
    opened.reload()
    expect(opened.locator("#_total b")).to_have_text("2")


def test_without_javascript_the_single_file_still_answers(new_page, published):
    page = new_page(java_script_enabled=False, offline=True)
    page.goto((published / "counter-glossary.html").as_uri())
    expect(page.locator("li", has_text="Stun counter").first).to_contain_text("Rule ")


def test_the_skip_link_keeps_the_pages_state(opened):
    opened.get_by_role("link", name="Calculator").click()
    opened.get_by_label("How many").fill("7")
    opened.get_by_role("link", name="Skip to content").press("Enter")
    expect(opened.locator("main")).to_be_focused()
    opened.reload()
    expect(opened.locator("#_total b")).to_have_text("7")


def test_back_returns_to_the_same_place_in_a_long_list(opened):
    opened.get_by_role("link", name="Counters", exact=True).click()
    opened.get_by_role("link", name="B", exact=True).click()
    opened.get_by_role("link", name="stun", exact=True).click()
    expect(opened.locator("h1")).to_have_text("Stun counter")
    opened.go_back()
    expect(opened.get_by_role("link", name="stun", exact=True)).to_be_in_viewport()
