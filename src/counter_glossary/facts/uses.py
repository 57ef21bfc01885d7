"""Which counters a card uses and how: in its text, through a mechanic, or by its type."""

import re
from collections import defaultdict
from collections.abc import Iterator

from msgspec import Struct

from counter_glossary.facts.grammar import counters_named
from counter_glossary.model.facts import Marks, MechanicMarks, Use
from counter_glossary.model.names import POWER_TOUGHNESS, fold, plain_marks
from counter_glossary.sources.scryfall import Face

_REMINDER = re.compile(r"\(([^()]*(?:\([^()]*\)[^()]*)*)\)")
_WORD = re.compile(r"[a-z]+")
# "Undying Hatred — When...": words that only label an ability.
_LABEL = re.compile(r"^(?:[•*] )?(?:[A-Z][\w'!,-]* ?)(?:[\w'!,-]+ ){0,5}(?:—|--) ")
_CLAUSE_BREAK = re.compile(r"[.:\"•]|\bthen\b")
_GOVERNOR = re.compile(r"\b(?:ha(?:s|ve|d|ving)|gains?|with(?:out)?|loses?|among|choice of)\b")
_MAKES_OBJECT = re.compile(r"\b(?:creates?|becomes?|is an?|are|it's an?)\b", re.IGNORECASE)
_CONDITION = re.compile(r"\b(?:if|when(?:ever)?|unless|as long as|next time)\b[^,]*$", re.IGNORECASE)
_DENIED = re.compile(r"(?:n't|\bthat|\bnot)\s$")
_AFTER_KEYWORD = re.compile(r"\s*(?:$|[,;.\"—{\dX]|--|and\b|or\b|until\b|\w+ [\dX]\b)")
_KEYWORD_LIST = re.compile(r"(?:.*[|—] ?|.*-- ?)?(?:[\w {}/'-]{1,40}[,;] )*")


class Reading(Struct, frozen=True):
    uses: tuple[Use, ...] = ()
    mechanics: tuple[str, ...] = ()
    lists: tuple[str, ...] = ()


class _Mark(Struct, frozen=True):
    mechanic: MechanicMarks
    pattern: re.Pattern[str]
    is_action: bool


def without_reminders(text: str) -> str:
    return _REMINDER.sub("", text) if "(" in text else text


class CardReader:
    """Reads card text against the content's marks.

    Set lookups on a card's words come first, so the patterns run on few lines.
    """

    def __init__(self, marks: Marks) -> None:
        self.by_word: dict[str, list[_Mark]] = defaultdict(list)
        self.by_type: dict[str, list[MechanicMarks]] = defaultdict(list)
        for mechanic in marks.mechanics:
            for type_ in mechanic.types:
                self.by_type[type_.lower()].append(mechanic)
            for phrase in (*mechanic.keywords, *mechanic.actions):
                if words := _WORD.findall(phrase.lower()):
                    # In mid-sentence a capital is a name, unless the phrase itself has one.
                    spelt = f"[{re.escape(phrase[0].upper() + phrase[0])}]{re.escape(phrase[1:])}"
                    pattern = re.compile(rf"(?<![\w-]){spelt}(?![\w']|-\w| counters?\b| [A-Z][a-z]+ [A-Z][a-z])")
                    self.by_word[max(words, key=len)].append(_Mark(mechanic, pattern, phrase in mechanic.actions))
        self.words = frozenset(self.by_word)
        self.spellings = [(word.lower(), counter) for word, counter in marks.spellings]
        self.lists = [(id_, re.compile(pattern, re.IGNORECASE)) for id_, pattern in marks.lists]

    def read(self, faces: tuple[Face, ...]) -> Reading:
        uses: dict[str, set[str]] = defaultdict(set)
        mechanics: set[str] = set()
        lists: set[str] = set()
        for face in faces:
            by_type = [m for word in (face.type_line or "").lower().split() for m in self.by_type.get(word, ())]
            for mechanic in by_type:
                mechanics.add(mechanic.id)
                for counter in mechanic.counters:
                    uses[counter].add(f"type:{mechanic.id}")
            for line in self.lines_of_interest(face):
                named, found = self.read_line(line, by_type)
                for counter in named:
                    uses[counter].add("text")
                for mechanic in found:
                    mechanics.add(mechanic.id)
                    for counter in mechanic.counters:
                        uses[counter].add(f"mechanic:{mechanic.id}")
                main = without_reminders(line)
                lists.update(id_ for id_, pattern in self.lists if pattern.search(main))
        return Reading(
            tuple(Use(counter, tuple(sorted(via))) for counter, via in sorted(uses.items())),
            tuple(sorted(mechanics)),
            tuple(sorted(lists)),
        )

    def _of_interest(self, text: str) -> bool:
        text = text.lower()
        return (
            "counter" in text
            or any(word in text for word, _ in self.spellings)
            or not self.words.isdisjoint(_WORD.findall(text))
        )

    def lines_of_interest(self, face: Face, as_printed: bool = False) -> Iterator[str]:
        text = face.oracle_text or ""
        if self._of_interest(text):
            for line in text.splitlines():
                if self._of_interest(line):
                    yield line if as_printed else masked(line, face)

    def read_line(self, line: str, by_type: list[MechanicMarks]) -> tuple[list[str], list[MechanicMarks]]:
        """The counters that the line names itself, and the mechanics that it has or grants."""
        main = _LABEL.sub("", without_reminders(line).strip())
        mentioned = [
            (mark, found)
            for word in self.words.intersection(_WORD.findall(main.lower()))
            for mark in self.by_word[word]
            for found in mark.pattern.finditer(main)
        ]
        mechanics = [mark.mechanic for mark, found in mentioned if _is_used(mark, main, found)]
        named = self._named(main)
        for reminder in _REMINDER.findall(line) if "(" in line else ():
            for counter in self._named(reminder):
                # Reminder text counts as the mechanic or type that it explains.
                explained = [mark.mechanic for mark, _ in mentioned if counter in mark.mechanic.counters]
                mechanics += [m for m in explained if not any(counter in f.counters for f in mechanics)]
                if not explained and not any(counter in mechanic.counters for mechanic in by_type):
                    named.append(counter)
        return named, mechanics

    def _named(self, text: str) -> list[str]:
        lower = text.lower()
        names = [fold(name) for name in counters_named(text)] if "counter" in lower else []
        return [
            # "+X/+X" is a quantity of counters or a size, never a kind.
            *(name for name in names if not (POWER_TOUGHNESS.fullmatch(name) and "x" in name)),
            *(
                counter
                for word, counter in self.spellings
                if word in lower and re.search(rf"(?<![a-z]){re.escape(word)}(?![a-z])" if word.isalpha() else re.escape(word), lower)
            ),
        ]


def masked(line: str, face: Face) -> str:
    """The line with `~` for the card's own name, which may look like a keyword or a counter."""
    line = plain_marks(line)
    name = plain_marks(face.name)
    for own in (name, name.partition(",")[0]):
        if own in line:
            line = re.sub(rf"(?<!\w){re.escape(own)}(?!\w| counters? (?!an? |target)| [\dX]\b)", "~", line)
    return line


def _is_used(mark: _Mark, line: str, found: re.Match[str]) -> bool:
    """Whether the card has, grants or performs the mechanic, and does not merely ask about it."""
    clause = _CLAUSE_BREAK.split(line[: found.start()])[-1]
    if found[0][0].isupper() and mark.pattern.pattern.count(found[0][0]) == 1 and re.search(r"[a-z] $", clause):
        return False
    if mark.is_action:
        return not _CONDITION.search(clause) and not _DENIED.search(clause)
    governors = list(_GOVERNOR.finditer(clause))
    if not governors:
        return bool(_KEYWORD_LIST.fullmatch(clause.lstrip()) and _AFTER_KEYWORD.match(line, found.end()))
    governor, lead = governors[-1][0], clause[: governors[-1].start()]
    if governor == "with":
        return bool(_MAKES_OBJECT.search(lead.rpartition(", where")[0] or lead)) and not _CONDITION.search(lead)
    if governor.startswith(("without", "lose", "had")):
        return False
    return governor.startswith("gain") or not (_CONDITION.search(lead) or _DENIED.search(lead))
