"""The robots that a coach may pick from, and how it comes by enough of them.

In a moderated sport it never enters a design of its own. A starter design goes to a robot that has none
approved, or else to a new robot; on a full roster it goes to one from the division that has the most.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from engine.canonical import Document
from engine.coaching import Robots
from engine.sport import Entrant, Rules
from league.coaches import facts
from league.coaches.staffing import duties_due
from league.designs.queries import design_of, designs_by_robot
from league.designs.services import approve_starter
from league.garage.roster import free_starter_names
from league.ledger.log import Origin, ledger_locked
from league.ledger.names import name_key
from league.rulesets.queries import rules_of
from league.seasons.eligibility import is_of_division, starters_in
from league.seasons.models import Fixture
from league.teams.models import COACH, RobotIdentity, Team
from league.teams.services import register_robot


def roster_for(fixture: Fixture, team: Team, form: facts.Form) -> tuple[list[RobotIdentity], Robots]:
    """The team's robots, and those that the match admits. Too few are made up from the starter set."""
    rules = rules_of(fixture.ruleset_id)
    roster = team.robots.filter(sport=fixture.season.sport).order_by("id")
    robots = list(roster)
    if len(admitted := _admitted(fixture, robots, form)) >= rules.lineup_size:
        return robots, admitted
    with ledger_locked():
        if any(duty.team_id == team.id for duty in duties_due(pk=fixture.id)):
            if rules.moderated:
                _take_up_starters(fixture, team, list(roster.all()), form)
            else:
                _fill_the_roster(fixture, team, list(roster.all()))
    robots = list(roster.all())
    return robots, _admitted(fixture, robots, form)


def _admitted(fixture: Fixture, robots: Sequence[RobotIdentity], form: facts.Form) -> Robots:
    rules, division = rules_of(fixture.ruleset_id), fixture.season.terms.division
    usual = facts.roster_of(robots, form, rules)
    if not rules.moderated:
        return tuple(each for each in usual if is_of_division(rules, division, each))
    approved, ids = designs_by_robot(robot.id for robot in robots), {robot.name: robot.id for robot in robots}
    admitted = []
    for robot in usual:
        options = (_with_build(rules, robot, design.build) for design in approved[ids[robot.name]])
        for option in options:
            if is_of_division(rules, division, option) and rules.appraise_build(option.build).legal:
                admitted.append(option)
                break
    return tuple(admitted)


def _with_build(rules: Rules, robot: Entrant, build: Document) -> Entrant:
    """A starter design that it has not played with yet brings its own tactics."""
    if build == robot.build:
        return robot
    starter = next((each for each in rules.starters if each.build == build), robot)
    return replace(starter, name=robot.name, build=build)


def _fill_the_roster(fixture: Fixture, team: Team, robots: Sequence[RobotIdentity]) -> None:
    rules = rules_of(fixture.ruleset_id)
    for name in free_starter_names(rules, robots, up_to=rules.roster_size):
        register_robot(team, name, fixture.ruleset, origin=Origin(COACH))


def _take_up_starters(fixture: Fixture, team: Team, robots: list[RobotIdentity], form: facts.Form) -> None:
    """Only as many as a lineup lacks, which leaves room for other divisions. Teams take turns at which."""
    rules = rules_of(fixture.ruleset_id)
    admitted = {each.name for each in _admitted(fixture, robots, form)}
    starters = starters_in(rules, fixture.season.terms.division)
    for place in range(len(admitted), rules.lineup_size if starters else 0):
        starter = starters[(team.id + place) % len(starters)]
        spare = _least_needed([robot for robot in robots if robot.name not in admitted])
        if spare and (not design_of(spare.id) or len(robots) >= rules.roster_size):
            robot = spare
        else:
            name = _free_name(starter.name, robots)
            robots.append(robot := register_robot(team, name, fixture.ruleset, origin=Origin(COACH)))
        approve_starter(robot, fixture.ruleset, starter)
        admitted.add(robot.name)


def _least_needed(robots: Sequence[RobotIdentity]) -> RobotIdentity | None:
    """One with no approved design, or else one of the division that has the most."""
    approved = designs_by_robot(robot.id for robot in robots)
    crowds = Counter(designs[0].division for designs in approved.values())
    unapproved = [robot for robot in robots if not approved[robot.id]]
    if unapproved:
        return unapproved[0]
    return max(reversed(robots), key=lambda robot: crowds[approved[robot.id][0].division], default=None)


def _free_name(name: str, robots: Sequence[RobotIdentity]) -> str:
    taken = {name_key(robot.name) for robot in robots}
    numbered = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(each for each in numbered if name_key(each) not in taken)
