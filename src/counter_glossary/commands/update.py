"""`update`: bring the facts and the citations up to date, all or nothing."""

import dataclasses
from datetime import date
from pathlib import Path

from msgspec import Struct

from counter_glossary.authoring.content import parse_content, read_facts, read_texts
from counter_glossary.authoring.renumber import renumbered_files
from counter_glossary.authoring.settings import read_settings
from counter_glossary.checks import editions
from counter_glossary.checks.suite import UNREAD
from counter_glossary.commands import report
from counter_glossary.commands.decisions import read_decisions
from counter_glossary.commands.project import Project, opened
from counter_glossary.facts import store
from counter_glossary.facts.cards import card_facts
from counter_glossary.facts.following import Followed, follow
from counter_glossary.facts.history import rebuilt
from counter_glossary.facts.wording import rule_facts
from counter_glossary.findings import Finding, Place, Stop, WrongUsage, refuse
from counter_glossary.model.facts import CardFacts, RuleFacts
from counter_glossary.model.glossary import Glossary
from counter_glossary.sources.archive import read_editions
from counter_glossary.sources.cards import Card, read_cards
from counter_glossary.sources.rulebook import Edition, read_edition
from counter_glossary.storage.files import replace_files

# A pool smaller than this share of the present one is taken for a mistake.
SMALLEST_POOL = 0.75
# A citation that the parser could not see would be left behind with its old number.
_HIDES_CITATIONS = UNREAD | {"repeated-key", "unknown-key", "malformed-citation", "bad-value"}


class Request(Struct, frozen=True):
    rules: Path | None = None
    cards: tuple[Path, ...] = ()
    history: Path | None = None
    accept: tuple[str, ...] = ()
    retire: tuple[str, ...] = ()
    allow_fewer: bool = False
    dry_run: bool = False


def update(project: Project, request: Request) -> int:
    with opened(project):
        glossary = _load(project)
        rules_file, edition, cards = _sources(project, request)
        files: dict[str, bytes] = {}
        lines: list[str] = []
        if edition or request.accept or request.retire or request.history:
            followed = _follow(glossary, rules_file, edition, request)
            facts = _with_history(followed.facts, request.history, lines)
            cited_in = {link.place.path for link in glossary.links if link.target in followed.renumbering}
            files |= renumbered_files(project.root, cited_in, followed.renumbering)
            files |= store.rule_files(facts)
            lines += report.rules_report(glossary, followed)
            if facts.edition > date.today().isoformat():
                lines += ["", f"This edition does not take effect until {facts.edition}."]
        if cards is not None:
            pool = _pool(glossary, cards, request)
            files |= store.card_files(pool)
            lines += ["", *report.reading_list(glossary, dataclasses.replace(glossary, card_facts=pool))]
        changed = {
            n: d
            for n, d in files.items()
            if not (project.root / n).exists() or (project.root / n).read_bytes() != d
        }
        if changed and not request.dry_run:
            replace_files(project.root, changed)
    print("\n".join(lines).strip())
    print(f"\n{report.plural(len(changed), 'file')} changed." if changed else "\nEverything was up to date.")
    if request.dry_run:
        print("This was a dry run: nothing was written.")
    return 0


def _load(project: Project) -> Glossary:
    findings: list[Finding] = []
    glossary = parse_content(read_texts(project.root, findings), *read_facts(project.root), findings)
    if blocking := [finding for finding in findings if finding.code in _HIDES_CITATIONS]:
        raise Stop(*blocking)
    return glossary


def _sources(project: Project, request: Request) -> tuple[Path | None, Edition | None, list[Card] | None]:
    if request.rules or request.cards or request.history or request.accept or request.retire:
        edition = read_edition(request.rules) if request.rules else None
        return request.rules, edition, read_cards(request.cards) if request.cards else None
    from counter_glossary.sources.current import current_bulk, current_rules

    settings = read_settings(project.root)
    file, edition = current_rules(settings.rules_page)
    # Only this file has every printing, and so each card's first.
    return (
        file,
        edition,
        current_bulk(settings.bulk_listing, "default_cards", lambda path: read_cards([path])),
    )


def _follow(glossary: Glossary, file: Path | None, edition: Edition | None, request: Request) -> Followed:
    facts = glossary.rule_facts
    day, rules = (edition.effective, rule_facts(edition)) if edition else (facts.edition, facts.rules)
    if not rules:
        raise refuse(
            Place(store.RULES), "bad-facts", "there are no facts about the rules", "Give --rules FILE too."
        )
    if request.retire and not edition:
        raise WrongUsage("--retire needs --rules FILE: the edition that no longer has the rule.")
    decisions = read_decisions(glossary, request.accept, request.retire, {rule.number for rule in rules})
    followed = follow(glossary, day, rules, decisions)
    if followed.unmatched:
        print("Nothing was changed, since these rules could not be followed.")
        raise Stop(*editions.unmatched(glossary, followed, str(file)))
    owners: dict[str, str] = {}
    for rule in glossary.rules:
        number = followed.renumbering.get(rule.number, rule.number)
        if owners.setdefault(number, rule.id) != rule.id:
            message = f"“{rule.id}” and “{owners[number]}” would both be rule {number}"
            raise refuse(
                rule.place, "duplicate-name", message, "Choose another number, or retire one of them."
            )
    return followed


def _with_history(facts: RuleFacts, archive: Path | None, lines: list[str]) -> RuleFacts:
    if not archive:
        return facts
    past = [(edition.effective, rule_facts(edition)) for edition in read_editions(archive)]
    dates = sorted(day for day, _ in past)
    lines.append(f"History: {report.plural(len(past), 'edition')} read, from {dates[0]} to {dates[-1]}.")
    if later := sum(day > facts.edition for day in dates):
        lines.append(f"{later} of them came after the glossary's edition, and were left out.")
    return rebuilt(facts, past)


def _pool(glossary: Glossary, cards: list[Card], request: Request) -> CardFacts:
    pool, present = card_facts(cards, glossary.marks), len(glossary.card_facts.cards)
    if len(pool.cards) < SMALLEST_POOL * present and not request.allow_fewer:
        place = Place(str(request.cards[0]) if request.cards else store.CARDS)
        message = f"this pool of {len(pool.cards):,} is far smaller than the present one of {present:,} cards"
        cure = "Give every card file in one run, or add --allow-fewer if you mean it. Nothing was changed."
        raise refuse(place, "fewer-cards", message, cure)
    return pool
