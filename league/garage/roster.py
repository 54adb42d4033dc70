"""Registering robots. Their names go into the ledger, where they are public and permanent."""

from collections.abc import Mapping
from dataclasses import replace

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
    taken = [name_key(robot.name) for robot in bay.roster()]
    designs = [*bay.rules.starters[len(taken) :], *bay.rules.starters[: len(taken)]]
    free = [each.name for each in designs if name_key(each.name) not in taken]
    return free[: max(0, bay.rules.lineup_size - len(taken))]
