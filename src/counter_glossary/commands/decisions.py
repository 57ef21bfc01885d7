"""What the maintainer said with `--accept` and `--retire`."""

from collections.abc import Sequence

from counter_glossary.authoring.citations import cited_number
from counter_glossary.authoring.content import RULES
from counter_glossary.facts.following import Decisions
from counter_glossary.findings import Place, WrongUsage, refuse, suggest
from counter_glossary.model.glossary import Glossary
from counter_glossary.model.names import RETIRED


def read_decisions(
    glossary: Glossary, accept: Sequence[str], retire: Sequence[str], numbers: set[str]
) -> Decisions:
    """`numbers` are those of the edition that the choices are about."""
    rules = {rule.id: rule for rule in glossary.rules}
    choices = dict(text.partition("=")[::2] for text in accept)
    for id_ in (*choices, *retire):
        if id_ not in rules:
            by_number = [rule.id for rule in glossary.rules if rule.number == id_]
            cure = (
                f"Its id is “{by_number[0]}”."
                if by_number
                else suggest(id_, rules, "Use an id from this file.")
            )
            raise refuse(Place(RULES), "unknown-rule", f"no rule has the id “{id_}”", cure)
        if id_ in choices and id_ in retire:
            raise WrongUsage(f"“{id_}” cannot be both accepted and retired.")
        if id_ in choices and not choices[id_] and rules[id_].number.startswith(RETIRED):
            raise WrongUsage(f"“{id_}” is retired. Bring it back with --accept {id_}=NUMBER.")
    chosen = {id_: cited_number(text) or text for id_, text in choices.items() if text}
    for id_, number in chosen.items():
        if number not in numbers:
            message = f"rule {number}, chosen for “{id_}”, is not in the edition"
            raise refuse(rules[id_].citation.place, "unknown-rule", message, "Choose a number that it has.")
    retired = frozenset(id_ for id_ in retire if not rules[id_].number.startswith(RETIRED))
    return Decisions(frozenset(choices), chosen, retired)
