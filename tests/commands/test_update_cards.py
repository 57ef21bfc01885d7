import json

from invented import CARDS, card, card_lines


def update(root, cards, *flags):
    return root.run("update", "--cards", root.write("new.jsonl", card_lines(cards)), *flags)


def test_a_discovered_counter_gets_a_labelled_page_and_a_warning(root):
    out = update(root, [*CARDS, card("Kelp Farmer", "Put a kelp counter on it.")]).out
    assert "New counters to write up:\n- kelp: Kelp Farmer" in out
    assert "warning[unwritten-counter]" in root.build()
    assert "generated from the cards" in root.page("counters/kelp/")


def test_sizes_get_four_different_addresses(root):
    update(root, [*CARDS, card("Eel", "Put a -1/-1 counter, a +1/+0 counter, and a -1/-0 counter on it.")])
    root.build()
    ids = {counter["id"] for counter in json.loads(root.read("site/api/counters.json"))["counters"]}
    assert {"plus-1-plus-1", "minus-1-minus-1", "plus-1-plus-0", "minus-1-minus-0"} <= ids


def test_the_reading_list_has_new_uses_and_changed_cards(root):
    changed = {**CARDS[0], "oracle_text": "Put two stun counters on it."}
    out = update(root, [changed, *CARDS[1:], card("Eel Hunter", "Put a bounty counter on an Eel.")]).out
    assert "- bounty: Eel Hunter" in out
    assert "- Drowsy Otter: content/counters/stun.md" in out


def test_one_set_is_refused_unless_the_user_insists(root):
    before = root.content()
    assert "error[fewer-cards]" in update(root, CARDS[:2]).out
    assert root.content() == before
    assert update(root, CARDS[:2], "--allow-fewer").status == 0
    assert root.content() != before


def test_the_keywords_field_implies_no_mechanic(root):
    update(root, [*CARDS, card("Leech", "Put a lifelink counter on it.", keywords=["Lifelink", "Suspend"])])
    root.build()
    assert json.loads(root.read("site/api/counters/lifelink.json"))["cards"][0]["via"] == ["text"]
    assert "Leech" not in root.page("counters/time/")


def test_the_facts_hold_no_sentence_of_the_sources(root):
    facts = b"".join(data for name, data in root.content().items() if name.startswith("facts/"))
    assert b"Drowsy Otter" in facts and b"naps" not in facts and b"asleep" not in facts
