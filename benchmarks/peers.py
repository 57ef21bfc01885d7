"""Our pages as ready Markdown, in projects for MkDocs, Material for MkDocs and Hugo."""

import json
import re
import sys
from pathlib import Path

from selectolax.lexbor import LexborHTMLParser, LexborNode

# A full navigation list on every page would make MkDocs quadratic, so the peers are spared it.
_MKDOCS = "site_name: Peer\ntheme: {theme}\nnav: [index.md]\n"
_MKDOCS += "validation: {{omitted_files: ignore, unrecognized_links: ignore, anchors: ignore}}\n"
_HUGO = 'title = "Peer"\ndisableKinds = ["taxonomy", "term", "RSS"]\n'
_HUGO_LAYOUT = "<!doctype html><title>{{ .Title }}</title><main>{{ .Content }}</main>"
_OPENINGS = {"h1": "\n\n# ", "h2": "\n\n## ", "h3": "\n\n### ", "p": "\n\n", "ul": "\n", "ol": "\n"}
_OPENINGS |= {"dl": "\n", "li": "\n- ", "dt": "\n- ", "dd": ": ", "tr": "\n- ", "small": " ", "td": " "}


def _markdown(node: LexborNode) -> str:
    if node.tag == "-text":
        return re.sub(r"([*_\[\]<])", r"\\\1", node.text().replace("\n", " "))
    if node.tag in ("form", "figure"):
        return ""
    inner = "".join(map(_markdown, node.iter(include_text=True)))
    return (
        f"[{inner}]({node.attrs['href']})" if node.tag == "a" else _OPENINGS.get(node.tag or "", "") + inner
    )


def peer_projects(site: Path, folder: Path) -> dict[str, list[object]]:
    """Each peer's command. It runs in `folder`, and writes to the folder of the peer's name."""
    files = {f"{theme}.yml": _MKDOCS.format(theme=theme) for theme in ("mkdocs", "material")}
    files |= {
        "config.toml": _HUGO,
        **{f"layouts/_default/{kind}.html": _HUGO_LAYOUT for kind in ("single", "list")},
    }
    for number, path in enumerate(sorted(site.rglob("index.html"))):
        page, address = LexborHTMLParser(path.read_bytes()), path.parent.relative_to(site).as_posix()
        text = "".join(map(_markdown, page.css("main")))
        files[f"docs/{address}/index.md"] = text
        head = json.dumps({"title": page.css("h1")[0].text(), "url": f"/{address}/"})
        files["content/_index.md" if address == "." else f"content/{number}.md"] = (
            text if address == "." else head + text
        )
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    mkdocs = [sys.executable, "-m", "mkdocs", "build", "-q"]
    return {
        "MkDocs": [*mkdocs, "-f", "mkdocs.yml", "-d", "MkDocs"],
        "Material": [*mkdocs, "-f", "material.yml", "-d", "Material"],
        "Hugo": ["hugo", "--quiet", "-d", "Hugo"],
    }
