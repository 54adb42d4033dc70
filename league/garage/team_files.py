"""Team files, in and out of the garage."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal

import tomli_w

from engine import files
from engine.errors import Rejected
from engine.sport import Entrant
from league.garage.assessment import Assessment, assess_lineup, assess_robot
from league.garage.bay import Bay
from league.garage.comparison import changes_in_words
from league.garage.designs import Draft, chosen, drafts_in, fingerprint, selection_in
from league.garage.drafts import choose_lineup, save_draft
from league.garage.roster import register_robots
from league.ledger.log import Origin
from league.ledger.names import clean_name, name_key
from league.ledger.refusals import Conflict, FieldChecks

MEDIA_TYPES = {"toml": "application/toml", "json": "application/json"}


@dataclass(frozen=True)
class Step:
    """What importing does to one robot."""

    robot: Entrant
    action: Literal["register", "update", "keep"]
    changes: Sequence[str]
    problems: Sequence[str]


@dataclass(frozen=True)
class Plan:
    """`seen` stands for the garage as it was when the plan was made."""

    steps: Sequence[Step]
    lineup: Sequence[str]
    assessment: Assessment
    seen: str


def export_team(bay: Bay, spelling: str, *, whole_roster: bool = False) -> str:
    """The chosen lineup comes first, as an import expects."""
    drafts = drafts_in(bay)
    lineup = chosen(bay, drafts)
    reserves = [draft for draft in drafts.values() if whole_roster and draft not in lineup]
    return team_file(bay, [draft.design for draft in (*lineup, *reserves)], spelling)


def team_file(bay: Bay, robots: Sequence[Entrant], spelling: str) -> str:
    # Read again for the sport's order of keys, which PostgreSQL does not keep.
    build, tactics = bay.rules.read_build, bay.rules.read_tactics
    listed = [
        {"name": each.name, "build": build(each.build), "tactics": tactics(each.tactics)} for each in robots
    ]
    team = {"name": bay.team.name, "robots": listed}
    return (
        tomli_w.dumps(team) if spelling == "toml" else json.dumps(team, ensure_ascii=False, indent=2) + "\n"
    )


def read_team_file(bay: Bay, content: bytes, spelling: str, field: str) -> Sequence[Entrant]:
    """Its robots, if the roster can take them all. Every problem is put under `field`."""
    checks = FieldChecks()
    with checks.of(field):
        with _starting("the file"):
            value = files.parse(content, as_toml=spelling == "toml")
        with _starting("in the file,"):
            listed = bay.rules.read_team(value).robots
        checks.require(field, listed, f"the file has no {bay.words.robots}")
    checks.finish()
    robots: dict[str, Entrant] = {}
    for place, robot in enumerate(listed, 1):
        with checks.of(field):
            name = clean_name(f"the name of robot {place}", robot.name)
            checks.require(field, name_key(name) not in robots, f"robot {place} repeats the name {name!r}")
            robots[name_key(name)] = Entrant(name, robot.build, robot.tactics)
    roster = {name_key(robot.name): robot.name for robot in bay.roster()}
    new = [robot.name for key, robot in robots.items() if key not in roster]
    free = max(0, bay.rules.roster_size - len(roster))
    room = f"has room for {free} more" if free else "is full"
    no_room = f"the roster {room}, and the file would add {len(new)}: {', '.join(new)}"
    advice = f". To update a {bay.words.robot}, give its name: {', '.join(roster.values())}" if roster else ""
    checks.require(field, len(new) <= free, no_room + advice)
    checks.finish()
    return list(robots.values())


def plan_import(bay: Bay, robots: Sequence[Entrant]) -> Plan:
    """The file's first robots become the lineup, if it has enough for one."""
    drafts = drafts_in(bay)
    by_name = {name_key(draft.robot.name): draft for draft in drafts.values()}
    steps = [_step(bay, robot, by_name.get(name_key(robot.name))) for robot in robots]
    order = [] if len(robots) >= bay.rules.lineup_size else [each.design for each in chosen(bay, drafts)]
    imported = {name_key(robot.name): robot for robot in robots}
    lineup = [*({name_key(each.name): each for each in order} | imported).values()][: bay.rules.lineup_size]
    seen = fingerprint(drafts, selection_in(bay).revision)
    return Plan(steps, [robot.name for robot in lineup], assess_lineup(bay, lineup), seen)


def import_team(bay: Bay, robots: Sequence[Entrant], origin: Origin, *, seen: str | None = None) -> Plan:
    """All or nothing. Each draft that it replaces stays as a version, and other robots are left alone."""
    with bay.alone():
        plan = plan_import(bay, robots)
        # A second click also finds the garage changed, but has nothing left to overwrite.
        if seen not in (None, plan.seen) and not _is_carried_out(bay, plan):
            raise Conflict("the garage has changed since this import was previewed")
        new = (step.robot.name for step in plan.steps if step.action == "register")
        if names := {f"robots.{place}": name for place, name in enumerate(new)}:
            register_robots(bay, names, origin)
        roster = {name_key(robot.name): robot for robot in bay.roster()}
        for each in robots:
            robot = roster[name_key(each.name)]
            save_draft(bay, robot, each.build, each.tactics, source="Imported", key=origin.key)
        choose_lineup(bay, [roster[name_key(name)].id for name in plan.lineup])
        return plan


@contextmanager
def _starting(words: str) -> Iterator[None]:
    """Beside a field, a bare "name is missing" would seem to be about the form."""
    try:
        yield
    except Rejected as rejection:
        raise type(rejection)(*(f"{words} {problem}" for problem in rejection.problems)) from None


def _is_carried_out(bay: Bay, plan: Plan) -> bool:
    lineup = [name_key(draft.robot.name) for draft in chosen(bay, drafts_in(bay))]
    return all(step.action == "keep" for step in plan.steps) and lineup == list(map(name_key, plan.lineup))


def _step(bay: Bay, robot: Entrant, draft: Draft | None) -> Step:
    problems = assess_robot(bay, robot).problems
    if draft is None:
        return Step(robot, "register", (), problems)
    action: Literal["keep", "update"] = "keep" if draft.design.is_like(robot) else "update"
    return Step(robot, action, changes_in_words(bay, draft.design, robot), problems)
