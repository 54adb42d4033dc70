"""`twl export`: a season as one archive."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from tempfile import TemporaryDirectory

from engine.errors import Unreadable
from engine.spelling import quoted
from league.archive.export import export_season
from league.cli.database import require_league
from league.cli.options import add_json
from league.cli.output import print_json, say, watching
from league.ledger.names import name_key
from league.seasons.models import Season


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("season", metavar="SEASON", help="its ID or its name")
    parser.add_argument("file", type=Path, metavar="FILE", help="the ZIP file to write")
    add_json(parser)


def run(options: Namespace) -> int:
    require_league()
    season, path = _season_called(options.season), options.file
    if path.exists() and not path.is_file():
        raise Unreadable(f"{path}: is not a file")
    try:
        # What is there is replaced whole, or not at all.
        with TemporaryDirectory(dir=path.parent) as folder, watching() as watch:
            with (draft := Path(folder, "draft")).open("wb") as file:
                head = export_season(season, file, watch)
            draft.replace(path)
    except OSError as error:
        raise Unreadable(f"{path}: {error.strerror}") from error
    size = path.stat().st_size
    if options.json:
        about = {"id": season.id, "name": season.name, "sport": season.sport}
        print_json(
            {"season": about, "bytes": size, "head_sequence": head.sequence, "head_digest": head.digest}
        )
    else:
        say(f"Wrote {season.name} to {path} ({size / 1e6:.1f} MB). The head of its chain is {head}")
    return 0


def _season_called(text: str) -> Season:
    """An ID comes first, as a season may be named "2027"."""
    names = dict(Season.objects.values_list("id", "name"))
    by_id = [each for each in names if str(each) == text.strip()]
    by_name = [each for each, name in names.items() if name_key(name) == name_key(text)]
    for season_id in by_id + by_name:
        return Season.objects.get(pk=season_id)
    latest = ", ".join(f"{each} ({quoted(names[each])})" for each in sorted(names)[-10:]) or "none"
    raise Unreadable(f"there is no season {quoted(text)}; the latest are {latest}")
