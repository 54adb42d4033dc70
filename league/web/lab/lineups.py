"""A team of a report, as its card shows it."""

from typing import Any

from engine.balance.study import contender_in
from engine.sport import Side
from league.lab.matches import LabMatch
from league.lab.replays import COLOURS, team_file
from league.lab.sources import Source
from league.web.lab.frame import address_of


def lineup_in(source: Source, match: LabMatch, side: Side) -> dict[str, Any]:
    display, (name, policy) = source.rules.display, match.team(side)
    return {
        "side": side,
        "name": name,
        "policy": policy,
        "pilot": contender_in(source.report, name, policy).pilot,
        "colour": COLOURS[side],
        "file": address_of(source, "team", match.number, side.lower()),
        "robots": [
            {
                "name": robot.name,
                "portrait": display.portrait(robot.build),
                "parts": display.parts(robot.build),
                "plans": display.tactics(robot.tactics),
            }
            for robot in source.rules.read_team(team_file(source, match, side)).robots
        ],
    }
