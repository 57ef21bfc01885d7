"""Every internal link and anchor of the rendered site leads somewhere."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from urllib.parse import unquote

from selectolax.lexbor import LexborHTMLParser

from counter_glossary.findings import Finding, Place, error

_ELSEWHERE = re.compile(r"[a-z][a-z0-9+.-]*:|//", re.IGNORECASE)
_CURE = "Mend the link in the entry or the template that makes this page."


def broken_links(
    files: Mapping[str, bytes], site_path: str, sources: Mapping[str, Place]
) -> Iterator[Finding]:
    """`site_path` is what an absolute link begins with, and `sources` says where a page was written."""
    anchored: list[tuple[str, str, str, str]] = []
    ids: dict[str, set[str | None]] = {}
    for path, data in files.items():
        if not path.endswith(".html"):
            continue
        folder = posixpath.dirname(path)
        tree = LexborHTMLParser(data)
        ids[path] = {node.id for node in tree.css("[id]")}
        # Most links climb to the top of the site, and so mean the same from every page of one depth.
        climb, any_folder = "../" * (folder.count("/") + 1), re.sub("[^/]+", "_", folder)
        for href in {node.attrs[key] or "" for key in ("href", "src") for node in tree.css(f"[{key}]")}:
            if _ELSEWHERE.match(href):
                continue
            link, _, anchor = href.partition("#")
            target = _target(any_folder if link.startswith(climb) else folder, link, site_path) or path
            if target not in files:
                yield error(
                    sources.get(path, Place(path)), "broken-link", f"“{href}” leads to no file", _CURE
                )
            elif anchor:
                anchored.append((path, href, target, unquote(anchor)))
    for path, href, target, anchor in anchored:
        if anchor not in ids.get(target, ()):
            yield error(sources.get(path, Place(path)), "broken-link", f"“{href}” leads to no anchor", _CURE)


@lru_cache(maxsize=100_000)
def _target(folder: str, link: str, site_path: str) -> str:
    """The file that a link leads to; empty for the page itself."""
    link = link.partition("?")[0]
    if not link:
        return ""
    path = link.removeprefix(site_path) if link.startswith("/") else posixpath.join(folder, link)
    return posixpath.normpath(unquote(path) + ("index.html" if link.endswith("/") else ""))
