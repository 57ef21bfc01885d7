"""Where downloads and preview images are kept between runs. All of it may be deleted."""

import os
from pathlib import Path

import platformdirs


def cache_folder(purpose: str) -> Path:
    folder = (
        Path(os.environ.get("COUNTER_GLOSSARY_CACHE") or platformdirs.user_cache_dir("counter-glossary"))
        / purpose
    )
    folder.mkdir(parents=True, exist_ok=True)
    return folder
