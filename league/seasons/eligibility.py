"""What a season asks of a lineup besides its being legal: its division, and a moderator's approval."""

from collections.abc import Iterable, Iterator
from typing import Any

from django.db.models import Q

from engine.sport import Entrant, Rules
from league.designs.queries import is_approved


def of_division(division: str, season: str = "season") -> Q:
    """Of rows with a path to a season. With no division, all of them."""
    held_in: dict[str, Any] = {f"{season}__settings__division": division}
    return Q(**held_in) if division else Q()


def division_label(rules: Rules, division: str) -> str:
    return dict(rules.divisions).get(division, division)


def is_of_division(rules: Rules, division: str, robot: Entrant) -> bool:
    return division in ("", rules.division_of(robot.build))


def starters_in(rules: Rules, division: str) -> list[Entrant]:
    return [starter for starter in rules.starters if is_of_division(rules, division, starter)]


def eligibility_problems(rules: Rules, division: str, robots: Iterable[tuple[int, Entrant]]) -> Iterator[str]:
    """Each robot comes with its ID."""
    for robot_id, robot in robots:
        if not is_of_division(rules, division, robot):
            own, wanted = (division_label(rules, key) for key in (rules.division_of(robot.build), division))
            yield f"{robot.name} is in the {own} division; this season needs one of the {wanted} division"
        elif rules.moderated and not is_approved(robot_id, robot.build):
            yield (
                f"{robot.name} has no approval for this design; enter it in the garage with a description "
                "and a picture, and submit once a moderator has approved it"
            )
