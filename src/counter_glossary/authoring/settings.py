"""The few keys of `mkdocs.yml` that the glossary reads. The rest are MkDocs' own."""

import os
import re
from pathlib import Path

from msgspec import Struct

from counter_glossary.authoring.content import read_written
from counter_glossary.authoring.fields import Fields
from counter_glossary.authoring.yaml_tree import Text, parse_yaml
from counter_glossary.findings import Finding, Place, Stop

CONFIG = "mkdocs.yml"
_WEB_ADDRESS = re.compile(r"https?://[^\s/?#<>\"'\\]+(?:/[^\s?#<>\"\\]*)?")


class Settings(Struct, frozen=True):
    site_name: str = "Counter Glossary"
    site_url: str = ""
    repo_url: str = ""
    rules_page: str = "https://magic.wizards.com/en/rules"
    bulk_listing: str = "https://api.scryfall.com/bulk-data"


def as_folder_url(address: str) -> str | None:
    """The address with its final slash, or None if it is not a plain web address."""
    return address.rstrip("/") + "/" if _WEB_ADDRESS.fullmatch(address) else None


def read_settings(root: Path) -> Settings:
    findings: list[Finding] = []
    fields = Fields(parse_yaml(read_written(root, CONFIG), Place(CONFIG), findings), findings, (), None)
    extra = Fields(fields.values.get("extra", Text("", fields.place)), findings, (), None)
    default = Settings()

    def folder_url(key: str) -> str:
        text = fields.scalar(key)
        if text.value in ("", "null", "~"):
            return ""
        if not (url := as_folder_url(text.value)):
            fields.wrong(text, f"“{text.value}” is not a web address", "Write it as https://host/path/.")
        return url or ""

    def source(key: str, otherwise: str) -> str:
        return os.environ.get(f"COUNTER_GLOSSARY_{key.upper()}") or extra.text(key) or otherwise

    settings = Settings(
        site_name=fields.text("site_name") or default.site_name,
        site_url=folder_url("site_url"),
        repo_url=folder_url("repo_url"),
        rules_page=source("rules_page", default.rules_page),
        bulk_listing=source("bulk_listing", default.bulk_listing),
    )
    if findings:
        raise Stop(*findings)
    return settings
