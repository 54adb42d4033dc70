"""Where the leagues that take minutes to build are kept, until the schema changes."""

import shutil
from pathlib import Path

import league
from engine.canonical import sha256_hex
from league.config.home import home_folder


def kept_folder() -> Path:
    migrations = sorted(Path(league.__file__).parent.glob("*/migrations/0*.py"))
    version = sha256_hex("".join(each.read_text(encoding="utf-8") for each in migrations))[:12]
    current = home_folder() / "bench" / version
    for outdated in set(current.parent.glob("*")) - {current}:
        shutil.rmtree(outdated)
    current.mkdir(parents=True, exist_ok=True)
    return current
