"""Adds this version to `tests/data/releases/`. It needs the servers of `deploy/stack.py test`."""

import json
import lzma
import shutil
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.league.processes import POSTGRESQL
from tests.release.comparing import shape_of
from tests.release.releases import DATA, JSON_COMMANDS, ReleasedLeague


def record(release):
    for postgresql in (POSTGRESQL, None):
        with TemporaryDirectory() as scratch, ReleasedLeague(Path(scratch), postgresql=postgresql) as league:
            facts = _record_database(league, release / league.database)
            if not postgresql:
                _record_archives(league, facts["seasons"], release / "archives")
                _record_interface(league, release)


def _record_database(league, folder):
    folder.mkdir(parents=True)
    league.succeed("migrate")
    facts = league.call("sample_league:make")
    league.succeed("backup", backup := league.folder / "backup")
    (folder / "backup.xz").write_bytes(lzma.compress(backup.read_bytes()))
    replies = league.call("visits:visit", facts)
    facts["addresses"] = list(replies)
    (folder / "league.json.xz").write_bytes(lzma.compress(json.dumps(facts | {"replies": replies}).encode()))
    return facts


def _record_archives(league, seasons, folder):
    folder.mkdir()
    for sport, season in seasons.items():
        league.succeed("export", season, archive := folder / f"{sport}.zip")
        _write(archive.with_suffix(".json"), json.loads(league.succeed("verify", archive, "--json")))


def _record_interface(league, release):
    _write(release / "api-schema.json", json.loads(league.succeed("spectacular", "--format", "openapi-json")))
    _write(release / "surface.json", league.call("surface:surface"))
    outputs = {name: league.succeed(name, *arguments, "--json") for name, arguments in JSON_COMMANDS.items()}
    _write(release / "outputs.json", {name: shape_of(json.loads(text)) for name, text in outputs.items()})


def _write(path, value):
    path.write_text(json.dumps(value, indent=1) + "\n")


if __name__ == "__main__":
    version = tomllib.loads((DATA.parents[1] / "pyproject.toml").read_text())["project"]["version"]
    if not POSTGRESQL or (target := DATA / "releases" / version).exists():
        raise SystemExit("This needs PostgreSQL, and a version that has not been recorded.")
    with TemporaryDirectory() as draft:
        record(Path(draft))
        shutil.copytree(draft, target)
