"""How a citation may be spelt, in front matter and in prose."""

import re

from counter_glossary.findings import Finding, Place, error
from counter_glossary.model.names import ID, RETIRED, RULE_NUMBER

# What a rewrite replaces; the brackets, "CR" and a final dot stay as they were typed.
TARGET = re.compile(rf"(?<![0-9.])(?:{RULE_NUMBER}|{RETIRED}{ID.pattern})(?![0-9a-z])", re.IGNORECASE)
_CITATION = re.compile(rf"\[?\s*(?:(?:CR|rule)\s*)?({TARGET.pattern})\.?\s*\]?", re.IGNORECASE)
ATTEMPT = re.compile(
    rf"\s*(?:(?:CR|rules?)\s*\d|\d{{2,4}}\s*[.,]|\d{{3}}[a-z]?\s*$|{RETIRED})", re.IGNORECASE
)
BARE_NUMBER = re.compile(
    r"(?<![\d.$€£])[1-9]\d\d\.\d+[a-z]{0,2}\b(?!\.\d|%)|\b(?:rule|CR)\s+[1-9]\d\d\b(?!\.\d)", re.IGNORECASE
)


def cited_number(text: str) -> str | None:
    """122.1d for `122.1D`, `CR 122.1d` or `122.1d.`"""
    found = _CITATION.fullmatch(text)
    return found[1].lower() if found else None


def malformed(text: str, place: Place) -> Finding:
    cure = "Cite one rule at a time by its full number, such as 122.1d."
    return error(place, "malformed-citation", f"“{text}” is not a rule number", cure)


def bare_number(text: str, place: Place) -> Finding:
    message = f"“{text}” stands outside brackets, so it would never be renumbered"
    cure = "In prose, cite it as [122.1d], or put a historical number in `backticks`. Keep it out of titles."
    return error(place, "bare-rule-number", message, cure)
