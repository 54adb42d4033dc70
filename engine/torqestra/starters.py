"""The robots that a new team starts from."""

from dataclasses import replace
from pathlib import Path

from engine.canonical import Document
from engine.files import read_file
from engine.lineups import roster_of
from engine.shapes import read
from engine.sport import Entrant, Lineup
from engine.torqestra.builds import PANELS, SLOTS
from engine.torqestra.ruleset import Ruleset
from engine.torqestra.teams import Team, lineup_problems


def starters_for(ruleset: Ruleset) -> tuple[Entrant, ...]:
    """The shipped designs, or the lightest or cheapest robots if this ruleset makes only those legal."""
    shipped = read(Team, read_file(Path(__file__).with_suffix(".toml"))).lineup().robots
    designs = roster_of(shipped, ruleset.match.roster_size)
    plain = (
        [replace(each, build=_least(ruleset, cost)) for each in designs] for cost in ("mass_kg", "credits")
    )
    for robots in (designs, *plain):
        if not any(lineup_problems(ruleset, Lineup("", tuple(robots[: ruleset.match.lineup_size])))):
            return tuple(robots)
    return designs


def _least(ruleset: Ruleset, cost: str) -> Document:
    def part(slot: str) -> str:
        shelf = ruleset.catalogue.shelf(slot)
        return min(sorted(shelf), key=lambda name: getattr(shelf[name], cost))

    return {slot: part(slot) for slot in SLOTS} | {"armour": dict.fromkeys(PANELS, part("armour"))}
