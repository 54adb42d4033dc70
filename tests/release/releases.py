"""What each release left in `tests/data/releases/`, and the means to ask today's product the same."""

import json
import lzma
from pathlib import Path

from tests.league.processes import Installation

DATA = Path(__file__).parents[1] / "data"
RELEASES = sorted((DATA / "releases").glob("*"))

_TEAMS = [DATA / "teams" / f"{name}.json" for name in ("harbour-hornets", "foundry-three")]
JSON_COMMANDS = {"validate": _TEAMS[:1], "match": [*_TEAMS, "--frames"], "fixtures": ["--teams", 4]}

# Revisions of drafts are signed with it.
_SECRET_KEY = "the key of a fictional league, which protects nothing: 0123456789"
_CALL = """
import json, pathlib, pkgutil
from django.test.utils import setup_test_environment
setup_test_environment()
file = pathlib.Path({file!r})
file.write_text(json.dumps(pkgutil.resolve_name({function!r})(*json.loads(file.read_text()))))
"""


class ReleasedLeague(Installation):
    def __init__(self, folder, **options):
        super().__init__(folder, **options)
        self.env["TWL_SECRET_KEY"] = _SECRET_KEY
        self.database = "postgresql" if "DATABASE_URL" in self.env else "sqlite"

    def call(self, function, *arguments):
        """One of this package's, in a process with the product's own settings."""
        file = self.folder / "call.json"
        file.write_text(json.dumps(arguments))
        self.succeed("shell", "-c", _CALL.format(file=str(file), function=f"tests.release.{function}"))
        return json.loads(file.read_text())

    def load(self, release):
        (backup := self.folder / "backup").write_bytes(unpacked(release / self.database / "backup.xz"))
        self.succeed("restore_backup", backup)


def unpacked(path):
    return lzma.decompress(path.read_bytes())


def read(path):
    return json.loads(unpacked(path) if path.suffix == ".xz" else path.read_bytes())
