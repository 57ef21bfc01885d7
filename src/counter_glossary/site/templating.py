"""The Jinja environment. A root's own templates come before the packaged ones, file by file."""

import os
import re
import traceback
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import jinja2
from jinja2 import (
    BaseLoader,
    Environment,
    FileSystemBytecodeCache,
    StrictUndefined,
    TemplateNotFound,
    TemplateSyntaxError,
)

from counter_glossary import __version__, limits
from counter_glossary.findings import Place, Stop, refuse
from counter_glossary.sources.rulebook import MONTHS
from counter_glossary.sources.text import decode, read_bytes
from counter_glossary.storage.cache import cache_folder

_IMPORT = re.compile(r'^import \{[^}]*\} from "\./([\w-]+\.js)";\n', re.MULTILINE)
# A comment that has its lines to itself cannot be part of a string, since no script has a long one.
_COMMENT_OR_EXPORT = re.compile(r"^ *(?:/\*(?:[^*]|\*(?!/))*\*/|//.*)\n|^export (?:\{\};)?", re.MULTILINE)


def long_date(day: str) -> str:
    return f"{int(day[8:])} {MONTHS[int(day[5:7]) - 1]} {day[:4]}"


def month(day: str) -> str:
    return f"{MONTHS[int(day[5:7]) - 1][:3]} {day[:4]}"


def _bytecode_cache() -> FileSystemBytecodeCache | None:
    try:
        folder = cache_folder(f"templates-{__version__}-{jinja2.__version__}")
    except OSError:
        return None
    return FileSystemBytecodeCache(str(folder)) if os.access(folder, os.W_OK) else None


class Templates(BaseLoader):
    def __init__(self, folders: Sequence[Path]) -> None:
        self.folders = folders
        self.environment = Environment(
            loader=self,
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            bytecode_cache=_bytecode_cache(),
        )
        self.environment.filters |= {"long_date": long_date, "month": month, "thousands": "{:,}".format}

    def path(self, name: str) -> Path:
        for folder in self.folders:
            if (folder / name).is_file():
                return folder / name
        raise TemplateNotFound(name, f"there is no template “{name}”")

    def text(self, name: str) -> str:
        path = self.path(name)
        return decode(
            read_bytes(path, str(path), limits.WRITTEN_FILE_BYTES), str(path), limits.WRITTEN_FILE_BYTES
        )

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, None]:
        # Indentation is for the people who edit templates; readers need not download it.
        return re.sub(r"(?m)^ +", "", self.text(template)), str(self.path(template)), None

    def render(self, name: str, values: dict[str, Any]) -> str:
        try:
            return self.environment.get_template(name).render(values)
        except Stop:
            raise
        except Exception as problem:  # a template can fail in any way that Python can
            raise self._failure(name, problem) from None

    def script(self, name: str) -> str:
        """A module and all that it imports as one classic script, since file:// allows no modules."""
        sources: dict[str, str] = {}

        def add(module: str) -> None:
            if module not in sources:
                sources[module] = ""
                source = self.text(f"js/{module}")
                for imported in _IMPORT.findall(source):
                    add(imported)
                del sources[module]
                sources[module] = _COMMENT_OR_EXPORT.sub("", _IMPORT.sub("", source))

        try:
            add(name)
        except TemplateNotFound as problem:
            raise self._failure(f"js/{name}", problem) from None
        return '(() => {\n"use strict";\n' + "".join(sources.values()) + "})();\n"

    def _failure(self, name: str, problem: Exception) -> Stop:
        frames = traceback.extract_tb(problem.__traceback__)
        places = [
            Place(frame.filename, frame.lineno or 1) for frame in frames if frame.filename.endswith(".html")
        ]
        if isinstance(problem, TemplateSyntaxError):
            places.append(Place(problem.filename or name, problem.lineno))
        cure = "Mend the template, or delete your copy to use the packaged one."
        return refuse(
            places[-1] if places else Place(f"templates/{name}"), "bad-template", str(problem), cure
        )
