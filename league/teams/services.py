"""Registering teams and robots, and changing what a team is called, looks like or belongs to."""

import re
from collections.abc import Generator, Iterator

from engine.canonical import Document, digest_of
from engine.errors import Refused
from league.ledger import sql
from league.ledger.events import LedgerEvent
from league.ledger.log import THE_LEAGUE, Origin, commit
from league.ledger.names import clean_name, clean_text, name_key
from league.ledger.refusals import Conflict, FieldChecks, Invalid
from league.rulesets.models import Ruleset
from league.rulesets.queries import rules_of
from league.teams.events import (
    OwnerChanged,
    RobotRegistered,
    TeamRegistered,
    TeamRenamed,
    TeamRestyled,
    VersionSaved,
)
from league.teams.looks import default_code, default_colour
from league.teams.models import RobotIdentity, Team, TeamProfile

MAX_CODE_LENGTH = 5
MAX_ABOUT_LENGTH = 500

_LOOKS = ("code", "colour", "city", "about")


def cleaned_details(
    name: str, code: str = "", colour: str = "", city: str = "", about: str = ""
) -> dict[str, str]:
    checks, details = FieldChecks(), {}
    with checks.of("name"):
        details["name"] = clean_name("the team's name", name)
    with checks.of("code"):
        details["code"] = clean_text("the team's code", code.upper(), limit=MAX_CODE_LENGTH)
    with checks.of("city"):
        details["city"] = clean_text("the team's city", city)
    with checks.of("about"):
        details["about"] = clean_text("the team's description", about, limit=MAX_ABOUT_LENGTH)
    with checks.of("colour"):
        details["colour"] = _clean_colour(colour)
    checks.finish()
    return details


def _clean_colour(colour: str) -> str:
    """Spreadsheets show a colour without its sign, and stylesheets shorten #aabbcc to #abc."""
    if not re.fullmatch("#?[0-9a-fA-F]{6}|#[0-9a-fA-F]{3}|", colour):
        raise Refused(f"the colour {colour[:20]!r} is not of the form #1a2b3c")
    digits = colour.lower().removeprefix("#")
    return digits and "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))


def _with_default_looks(team_id: int, details: dict[str, str]) -> dict[str, str]:
    """They go into the entry, so that other defaults in a later release change no team."""
    others = TeamProfile.objects.exclude(pk=team_id).values_list("code", flat=True)
    return details | {
        "code": details["code"] or default_code(details["name"], set(others)),
        "colour": details["colour"] or default_colour(team_id),
    }


def registration(
    details: dict[str, str], *, owner: str = "", fictional: bool = False
) -> Iterator[LedgerEvent]:
    """Within a command. `details` have been cleaned, and `owner` is an account as the ledger knows it."""
    require_free(details["name"])
    team_id = Team.next_id()
    yield TeamRegistered(team_id=team_id, fictional=fictional, **_with_default_looks(team_id, details))
    if owner:
        yield OwnerChanged(team_id=team_id, owner=owner)


def register_team(
    name: str, *, owner: str = "", fictional: bool = False, origin: Origin = THE_LEAGUE, **looks: str
) -> Team:
    details = cleaned_details(name, **looks)
    entries = commit("register_team", lambda: registration(details, owner=owner, fictional=fictional), origin)
    return Team.objects.get(entry=entries[0])


def alteration(team_id: int, changes: dict[str, str], revision: int | None) -> Iterator[LedgerEvent]:
    """Within a command. `revision` is that of the profile that was edited, if it matters."""
    now = TeamProfile.objects.get(pk=team_id)
    if revision not in (None, now.revision):
        raise Conflict(f"someone else has changed {now.name} since you opened it")
    typed = {each: changes.get(each, getattr(now, each)) for each in ("name", *_LOOKS)}
    details = _with_default_looks(team_id, cleaned_details(**typed))
    if (name := details.pop("name")) != now.name:
        require_free(name, but_for=team_id)
        yield TeamRenamed(team_id=team_id, name=name)
    if any(details[each] != getattr(now, each) for each in _LOOKS):
        yield TeamRestyled(team_id=team_id, **details)
    if changes.get("owner", now.owner) != now.owner:
        yield OwnerChanged(team_id=team_id, owner=changes["owner"])


def change_team(team_id: int, changes: dict[str, str], *, origin: Origin = THE_LEAGUE) -> None:
    """`changes` has any of the details, and `owner`."""
    commit("change_team", lambda: alteration(team_id, changes, None), origin)


def require_free(name: str, but_for: int | None = None) -> None:
    if namesake := TeamProfile.objects.filter(name_key=name_key(name)).exclude(pk=but_for).first():
        raise Invalid({"name": [f"there is already a team named {namesake.name!r}"]})


def register_robot(team: Team, name: str, ruleset: Ruleset, *, origin: Origin = THE_LEAGUE) -> RobotIdentity:
    """Add a robot to the team's roster in the ruleset's sport, if that ruleset leaves room."""
    name = clean_name("the robot's name", name)

    def decide() -> Iterator[LedgerEvent]:
        roster = list(team.robots.filter(sport=ruleset.sport).values_list("name", flat=True))
        if name_key(name) in map(name_key, roster):
            raise Refused(f"the roster already has a robot named {name!r}")
        if len(roster) >= (places := rules_of(ruleset.id).roster_size):
            raise Refused(f"the roster is full: it has {places} places")
        yield RobotRegistered(
            robot_id=RobotIdentity.next_id(), team_id=team.id, sport=ruleset.sport, name=name
        )

    return RobotIdentity.objects.get(entry=commit("register_robot", decide, origin)[0])


def version_for(
    saved: type[VersionSaved], robot_id: int, document: Document
) -> Generator[LedgerEvent, None, int]:
    """Within a command: the ID of the robot's version with this content, which is saved if it is new."""
    same = f"SELECT id FROM {saved.TABLE._meta.db_table} WHERE robot_id = %s AND digest = %s"
    if found := sql.rows(same, robot_id, digest_of(document)):
        return int(found[0][0])
    version_id = saved.TABLE.next_id()
    yield saved(version_id=version_id, robot_id=robot_id, document=document)
    return version_id
