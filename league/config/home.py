"""The data folder, which holds the SQLite database and the generated secret key."""

import os
import secrets
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

from engine.errors import Unreadable


def home_folder() -> Path:
    return Path(os.environ.get("TWL_HOME") or "~/.torqestra").expanduser().absolute()


def secret_key_file() -> Path:
    return home_folder() / "secret_key"


def prepare_home(*, with_key: bool) -> None:
    """Create the folder and the key. Both are private: the database holds sealed lineups."""
    home = home_folder()
    try:
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not with_key or secret_key_file().exists():
            return
        with NamedTemporaryFile("w", dir=home) as draft:
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            # After a power cut, an empty key would stop every command.
            os.fsync(draft.fileno())
            # A link appears whole or not at all, so processes that start together agree on one key.
            with suppress(FileExistsError):
                secret_key_file().hardlink_to(draft.name)
    except OSError as error:
        raise Unreadable(f"TWL_HOME: cannot use {home} as the data folder: {error.strerror}") from error
