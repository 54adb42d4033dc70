"""The builds and tactics that an owner may see: their own, the public ones and the starter set."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, cast

from django.db.models import Max, QuerySet
from django.utils.crypto import salted_hmac

from engine.canonical import Document, canonical_json
from engine.errors import Refused
from engine.registry import sport_named
from engine.sport import Entrant, Lineup, Side
from league.designs.queries import designs_by_robot
from league.garage import scouting
from league.garage.bay import Bay
from league.garage.models import SavedVersion, Selection
from league.ledger.refusals import Invalid
from league.seasons.eligibility import eligibility_problems, is_of_division
from league.teams.models import RobotIdentity

_ID = "([1-9][0-9]{0,8})"


@dataclass(frozen=True)
class Design(Entrant):
    """`reference` is how an address or a request names it."""

    reference: str
    description: str

    def is_like(self, other: Entrant) -> bool:
        return (self.build, self.tactics) == (other.build, other.tactics)


@dataclass(frozen=True)
class Draft:
    """What a robot would be submitted as. Until its owner saves a version, its revision is 0."""

    robot: RobotIdentity
    revision: int
    design: Design


def versions_of(bay: Bay, robot: RobotIdentity) -> QuerySet[SavedVersion]:
    """The latest first."""
    return SavedVersion.objects.filter(account=bay.account, robot=robot).order_by("-number")


def design_of(robot: RobotIdentity, version: SavedVersion) -> Design:
    description = f"Version {version.number}" + (f": {version.label}" if version.label else "")
    reference = f"robot-{robot.id}-v{version.number}"
    return Design(robot.name, version.build, version.tactics, reference, description)


def as_last_fielded(robots: Sequence[RobotIdentity]) -> dict[int, Design]:
    """By robot ID, for those that have played."""
    names = {robot.id: robot.name for robot in robots}
    return {
        pk: Design(
            names[pk], slot.build.document, slot.tactics.document, f"robot-{pk}-fielded", "As last fielded"
        )
        for pk, slot in scouting.last_fielded(list(names)).items()
    }


def starters(bay: Bay) -> list[Design]:
    return [
        Design(each.name, each.build, each.tactics, f"starter-{number}", "Starter design")
        for number, each in enumerate(bay.rules.starters, 1)
    ]


def drafts_in(bay: Bay) -> dict[int, Draft]:
    """By robot ID, in the order of the roster."""
    roster = bay.roster()
    saved = SavedVersion.objects.filter(account=bay.account, robot__in=roster)
    newest = saved.values("robot").annotate(last=Max("pk")).values("last")
    latest = {version.robot_id: version for version in SavedVersion.objects.filter(pk__in=newest)}
    public = public_designs(bay) if len(latest) < len(roster) else {}
    drafts = {}
    for place, robot in enumerate(roster):
        if version := latest.get(robot.id):
            drafts[robot.id] = Draft(robot, version.number, design_of(robot, version))
        else:
            drafts[robot.id] = Draft(robot, 0, public.get(robot.id) or _starter_for(bay, robot, place))
    return drafts


def _as_approved(bay: Bay, roster: Sequence[RobotIdentity], fielded: dict[int, Design]) -> dict[int, Design]:
    """Each robot's latest approved design, which is never older than the one that it last fielded."""
    found, approved = dict(fielded), designs_by_robot(robot.id for robot in roster)
    for place, robot in enumerate(roster):
        last = fielded.get(robot.id)
        if (own := approved[robot.id]) and not (last and last.build == own[0].build):
            tactics = last.tactics if last else _first_tactics(bay, robot, place, own[0].build)
            found[robot.id] = Design(
                robot.name, own[0].build, tactics, f"robot-{robot.id}-approved", "As approved"
            )
    return found


def _first_tactics(bay: Bay, robot: RobotIdentity, place: int, build: Document) -> Document:
    """A starter's, and of one with that build if there is one."""
    alike = (starter for starter in bay.rules.starters if starter.build == build)
    return next(alike, _starter_for(bay, robot, place)).tactics


def public_designs(bay: Bay) -> dict[int, Design]:
    """By robot ID, the latest that anyone may see, for those that have one."""
    roster = bay.roster()
    fielded = as_last_fielded(roster)
    return _as_approved(bay, roster, fielded) if bay.rules.moderated else fielded


def drafts_to_field(bay: Bay) -> dict[int, Draft]:
    """The drafts for the bay's match. One that a moderator has not approved gives way to a build that is."""
    drafts = drafts_in(bay)
    if bay.rules.moderated:
        for robot_id, approved in designs_by_robot(drafts).items():
            draft = drafts[robot_id]
            builds = [
                each.build for each in approved if bay.division in ("", bay.rules.division_of(each.build))
            ]
            if builds and draft.design.build not in builds:
                drafts[robot_id] = replace(draft, design=replace(draft.design, build=builds[0]))
    return drafts


def in_the_division(bay: Bay, drafts: dict[int, Draft]) -> dict[int, Draft]:
    return {
        pk: draft for pk, draft in drafts.items() if is_of_division(bay.rules, bay.division, draft.design)
    }


def eligible(bay: Bay, drafts: dict[int, Draft]) -> dict[int, Draft]:
    """Those that the season of the bay's match would admit."""
    return {
        pk: draft
        for pk, draft in drafts.items()
        if not any(eligibility_problems(bay.rules, bay.division, [(pk, draft.design)]))
    }


def _starter_for(bay: Bay, robot: RobotIdentity, place: int) -> Design:
    return replace(starters(bay)[place % len(bay.rules.starters)], name=robot.name)


def selection_in(bay: Bay) -> Selection:
    """Unsaved, with revision 0, until the owner chooses."""
    own: dict[str, Any] = {"account": bay.account, "team_id": bay.team.pk, "sport": bay.sport.key}
    return Selection.objects.filter(**own).first() or Selection(**own, robot_ids=[], revision=0)


def chosen(bay: Bay, drafts: dict[int, Draft]) -> list[Draft]:
    """The owner's choice, or else the last public lineup. The roster fills any places that are left.

    For a match they are of its division, and approved if any are.
    """
    if bay.match:
        drafts = eligible(bay, drafts) or in_the_division(bay, drafts)
    ids = [pk for pk in selection_in(bay).robot_ids if pk in drafts]
    ids = ids or scouting.last_robot_ids(bay.team.pk, bay.sport.key, bay.division)
    return [drafts[pk] for pk in dict.fromkeys([*ids, *drafts]) if pk in drafts][: bay.rules.lineup_size]


def picked(drafts: dict[int, Draft], robot_ids: Sequence[int], field: str = "robots") -> list[Draft]:
    if strangers := [robot_id for robot_id in robot_ids if robot_id not in drafts]:
        raise Invalid({field: [f"robot {robot_id} is not on the team's roster" for robot_id in strangers]})
    return [drafts[robot_id] for robot_id in robot_ids]


def lineup_of(bay: Bay, drafts: Sequence[Draft]) -> Lineup:
    return Lineup(bay.team.name, tuple(draft.design for draft in drafts))


def fingerprint(drafts: dict[int, Draft], *more: object) -> str:
    """Changes when any draft does. It is keyed, because there are few enough builds to try them all."""
    shown: list[Document] = [vars(draft.design) for draft in drafts.values()]
    return salted_hmac("drafts", canonical_json([shown, more])).hexdigest()


def find_design(bay: Bay, reference: str) -> Design:
    """One that is sealed to someone else is refused in the same words as one that never existed."""
    if design := _own(bay, reference) or _public(bay, reference):
        return design
    raise Refused("there is no such version among yours, the public ones and the starter set")


def _own(bay: Bay, reference: str) -> Design | None:
    named = re.fullmatch(f"robot-{_ID}-(?:v{_ID}|fielded|approved)", reference)
    if not named or not (robot := {each.id: each for each in bay.roster()}.get(int(named[1]))):
        return None
    if reference.endswith("approved"):
        return next((each for each in public_designs(bay).values() if each.reference == reference), None)
    if not named[2]:
        return as_last_fielded([robot]).get(robot.id)
    version = versions_of(bay, robot).filter(number=int(named[2])).first()
    return design_of(robot, version) if version else None


def _public(bay: Bay, reference: str) -> Design | None:
    named = re.fullmatch(f"match-{_ID}-([AB]){_ID}", reference)
    outing = scouting.outing_in(int(named[1]), cast(Side, named[2]), bay.sport.key) if named else None
    designs = designs_in(outing) if outing else starters(bay)
    return next((design for design in designs if design.reference == reference), None)


def designs_in(outing: scouting.Outing) -> list[Design]:
    match = outing.own.match
    description = f"{outing.own.name}, {sport_named(match.season.sport).nouns.match} {match.pk}"
    return [
        Design(robot.name, robot.build, robot.tactics, f"{outing.reference}{slot}", description)
        for slot, robot in enumerate(outing.robots, 1)
    ]
