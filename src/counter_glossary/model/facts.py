"""What `update` computes and `content/facts/` stores. None of it is Wizards' sentences."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from counter_glossary.model.names import RULE_NUMBER

Group = Literal["regular", "digital", "joke", "playtest", "variant"]
GROUPS: tuple[Group, ...] = ("regular", "digital", "joke", "playtest", "variant")

Number = Annotated[str, Meta(pattern=f"^{RULE_NUMBER}$")]
Date = Annotated[str, Meta(pattern=r"^[1-9]\d{3}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$")]


class Span(Struct, frozen=True, array_like=True):
    """A rule took this number in the edition of this date."""

    number: Number
    since: Date


class RuleFact(Struct, frozen=True, omit_defaults=True):
    number: Number
    wording: str  # hash of the text, with rule numbers masked
    sketch: bytes  # MinHash of its word pairs
    section: str  # hash of its section's title
    heading: str = ""  # hash of its own text, if that is a bare heading
    counters: tuple[str, ...] = ()
    history: tuple[Span, ...] = ()
    reworded: tuple[Date, ...] = ()


class FormerRule(Struct, frozen=True, omit_defaults=True):
    """A rule that could not be followed into the edition dated `until`."""

    history: Annotated[tuple[Span, ...], Meta(min_length=1)]
    until: Date
    reworded: tuple[Date, ...] = ()


class Pin(Struct, frozen=True, omit_defaults=True):
    """The wording that a maintainer last accepted for an entry of rules.yml."""

    id: str
    wording: str
    retired: FormerRule | None = None


class RuleFacts(Struct, frozen=True):
    edition: str = ""
    rules: tuple[RuleFact, ...] = ()
    former: tuple[FormerRule, ...] = ()
    pins: tuple[Pin, ...] = ()


class Use(Struct, frozen=True, array_like=True, gc=False):
    counter: str
    via: tuple[str, ...]


class CardFact(Struct, frozen=True, omit_defaults=True, gc=False):
    """Every card has the first three fields; only one that has to do with counters has the rest."""

    name: str
    text: str  # hash of its rules text
    other_names: tuple[str, ...] = ()
    group: Group = "regular"
    colors: str = ""
    type: str = ""
    set: str = ""
    released: Annotated[str, Meta(pattern=r"^(\d{4}-\d\d-\d\d)?$")] = ""
    uses: tuple[Use, ...] = ()
    mechanics: tuple[str, ...] = ()
    lists: tuple[str, ...] = ()

    @property
    def concerns_counters(self) -> bool:
        return bool(self.uses or self.mechanics or self.lists)

    @property
    def first_printing(self) -> str:
        """Its set and year, unless the set's name has the year in it."""
        year = self.released[:4]
        return self.set if year in self.set else f"{self.set}, {year}".lstrip(", ")

    @property
    def names(self) -> tuple[str, ...]:
        """Its full name, each face's name and the other names it was printed under."""
        faces = self.name.split(" // ") if " // " in self.name else ()
        return (self.name, *faces, *self.other_names)


class CardFacts(Struct, frozen=True):
    matched_against: str = ""  # digest of the marks
    cards: tuple[CardFact, ...] = ()
    ranks: dict[str, int] = {}


class MechanicMarks(Struct, frozen=True):
    """The words by which a mechanic is known on a card, and the counters that it implies."""

    id: str
    counters: tuple[str, ...]
    keywords: tuple[str, ...] = ()
    actions: tuple[str, ...] = ()
    types: tuple[str, ...] = ()
    creatures_get: tuple[str, ...] = ()  # if given, other permanents get the rest of `counters`


class Marks(Struct, frozen=True):
    """All that the written content tells the card reader."""

    mechanics: tuple[MechanicMarks, ...] = ()
    spellings: tuple[tuple[str, str], ...] = ()  # ("{E}", "energy")
    lists: tuple[tuple[str, str], ...] = ()  # a card list's id and its pattern
