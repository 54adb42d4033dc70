import re
from collections.abc import Generator, Iterator

from engine.canonical import Document, digest_of
from engine.errors import Refused
from league.ledger.events import LedgerEvent
from league.ledger.log import THE_LEAGUE, Origin, commit
from league.ledger.names import clean_name, clean_text, name_key
from league.rulesets.models import Ruleset
from league.rulesets.queries import rules_of
from league.teams.events import RobotRegistered, TeamRegistered, VersionSaved
from league.teams.models import RobotIdentity, Team, TeamProfile

MAX_CODE_LENGTH = 5
MAX_ABOUT_LENGTH = 500


def register_team(
    name: str,
    *,
    code: str = "",
    colour: str = "",
    city: str = "",
    about: str = "",
    fictional: bool = False,
    origin: Origin = THE_LEAGUE,
) -> Team:
    name = clean_name("the team's name", name)
    if colour and not re.fullmatch("#[0-9a-fA-F]{6}", colour):
        raise Refused(f"the colour {colour[:20]!r} is not of the form #1a2b3c")

    def decide() -> Iterator[LedgerEvent]:
        if namesake := TeamProfile.objects.filter(name_key=name_key(name)).first():
            raise Refused(f"there is already a team named {namesake.name!r}")
        yield TeamRegistered(
            team_id=Team.next_id(),
            name=name,
            code=clean_text("the team's code", code.upper(), limit=MAX_CODE_LENGTH),
            colour=colour.lower(),
            city=clean_text("the team's city", city),
            about=clean_text("the team's description", about, limit=MAX_ABOUT_LENGTH),
            fictional=fictional,
        )

    return Team.objects.get(entry=commit("register_team", decide, origin)[0])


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
    same = saved.TABLE.objects.filter(robot_id=robot_id, digest=digest_of(document))
    version_id = same.values_list("id", flat=True).first()
    if version_id is None:
        version_id = saved.TABLE.next_id()
        yield saved(version_id=version_id, robot_id=robot_id, document=document)
    return version_id
