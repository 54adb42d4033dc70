"""What an archive's members are called, and how large they may be."""

import re

from engine.canonical import canonical_json
from league.audit.heads import ChainHead
from league.seasons.events import SeasonCreated

FORMAT, VERSION = "twl-season-archive", 1

MANIFEST, LEDGER = "manifest.json", "ledger.tsv"
MEMBER_NAME = re.compile(
    r"manifest\.json|ledger\.tsv|rulesets/\d{1,10}/report\.json\.gz"
    r"|matches/(?P<match>\d{1,10})/(record\.json|\d{1,4}\.(commands|frames))",
    re.ASCII,
)

MAX_MEMBERS = 200_000
MAX_MEMBER_BYTES = 16 * 2**20
# The ledger is read a line at a time. The longest is the schedule of the largest season.
MAX_LINE_BYTES = 32 * 2**20
# For what is compressed a second time: one match's commands and frames, or a balance report.
MAX_UNPACKED_BYTES = 128 * 2**20
MAX_RATIO = 100


def record_name(match_id: int) -> str:
    return f"matches/{match_id}/record.json"


def stream_name(match_id: int, round_number: int, kind: str) -> str:
    return f"matches/{match_id}/{round_number}.{kind}"


def report_name(ruleset_id: int) -> str:
    return f"rulesets/{ruleset_id}/report.json.gz"


def manifest_of(season: SeasonCreated, head: ChainHead) -> bytes:
    """All of it follows from the ledger, so a reader can make it again and compare."""
    about = {"id": season.season_id, "name": season.name, "sport": season.sport}
    return canonical_json(
        {"format": FORMAT, "version": VERSION, "season": about, "head": head._asdict()}
    ).encode()
