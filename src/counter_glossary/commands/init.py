"""`init`: copy the packaged content out, to work on it."""

from pathlib import Path

from counter_glossary.authoring.settings import CONFIG
from counter_glossary.findings import Place, refuse
from counter_glossary.sources.packing import is_clutter
from counter_glossary.storage.files import replace_files, settle_files
from counter_glossary.storage.locking import locked


def init(source: Path, folder: Path) -> int:
    folder.mkdir(parents=True, exist_ok=True)
    with locked(folder):
        settle_files(folder)
        for name in (CONFIG, "content"):
            path = folder / name
            if path.is_file() or any(inside.is_file() for inside in path.rglob("*")):
                raise refuse(
                    Place(str(path)), "foreign-files", "this exists already", "Choose another folder."
                )
        paths = [*sorted((source / "content").rglob("*")), source / CONFIG]
        wanted = (path for path in paths if path.is_file() and not is_clutter(path.name))
        replace_files(folder, {path.relative_to(source).as_posix(): path.read_bytes() for path in wanted})
    print(f"Copied content/ and {CONFIG} to {folder.resolve()}. Try `counter-glossary serve` there.")
    return 0
