"""Registering robots. Their names go into the ledger, where they are public and permanent."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from engine.sport import Rules
from league.garage.bay import Bay
from league.ledger.log import Origin
from league.ledger.names import name_key
from league.ledger.refusals import FieldChecks
from league.teams.models import RobotIdentity
from league.teams.services import register_robot


def register_robots(bay: Bay, names: Mapping[str, str], origin: Origin) -> list[RobotIdentity]:
    """All of them or none. Each name comes under the field that its problems belong to."""
    checks, robots = FieldChecks(), []
    if not names:
        return []
    with bay.alone():
        ruleset = bay.frozen_ruleset()
        for field, name in names.items():
            own_key = replace(origin, key=f"{origin.key}:{field}") if origin.key else origin
            with checks.of(field):
                robots.append(register_robot(bay.team.team, name, ruleset, origin=own_key))
        checks.finish()
    return robots


def suggested_names(bay: Bay) -> list[str]:
    """The starter set's, for the robots that the team still needs to make a lineup."""
    return free_starter_names(bay.rules, bay.roster(), up_to=bay.rules.lineup_size)


def free_starter_names(rules: Rules, roster: Sequence[RobotIdentity], *, up_to: int) -> list[str]:
    """Enough to bring the roster up to that size, each from the starter of its place if that name is free."""
    taken = [name_key(robot.name) for robot in roster]
    designs = [*rules.starters[len(taken) :], *rules.starters[: len(taken)]]
    free = [each.name for each in designs if name_key(each.name) not in taken]
    return free[: max(0, up_to - len(taken))]
