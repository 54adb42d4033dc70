"""What teams have fielded in matches that were played. Nothing here is sealed."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from django.db.models import Max, OuterRef, QuerySet, Subquery

from engine.registry import sport_named
from engine.sport import SIDES, Entrant, Side
from league.garage.bay import matches_of
from league.garage.wording import words_for
from league.rulesets.queries import rules_of
from league.seasons.eligibility import of_division
from league.seasons.models import FixtureState, LineupSlot, Viewpoint
from league.seasons.queries import fielded
from league.teams.models import RobotIdentity

MATCHES_FOR_HABITS = 20


class Outing(NamedTuple):
    """One team's side of a played match."""

    own: Viewpoint
    side: Side
    robots: Sequence[Entrant]

    @property
    def reference(self) -> str:
        return _reference(self.own.match, self.side)


def played_by(team_id: int, sport: str, division: str = "") -> QuerySet[FixtureState]:
    """The latest first. With no division, in any."""
    return _played(matches_of(team_id).filter(of_division(division)), sport).order_by("-starts_at", "-pk")


def outings(matches: Iterable[FixtureState], team_id: int) -> list[Outing]:
    """`matches` come from `played_by`."""
    return [_outing(match, "A" if match.team_a_id == team_id else "B") for match in matches]


def outing_in(match_id: int, side: Side, sport: str) -> Outing | None:
    match = _played(FixtureState.objects.filter(pk=match_id), sport).first()
    return _outing(match, side) if match else None


def latest_lineups(sport: str) -> list[tuple[Viewpoint, str]]:
    """Each team's last played match in each division, and the reference of its lineup, by the team's name."""
    played = _played(FixtureState.objects.all(), sport)
    last = [
        played.values(side, "season__settings__division")
        .annotate(last=Max("pk"))
        .values_list("last", flat=True)
        for side in ("team_a", "team_b")
    ]
    found = {
        (match.seen_by(side).team_id, match.season.terms.division): (
            match.seen_by(side),
            _reference(match, side),
        )
        for match in played.filter(pk__in={*last[0], *last[1]}).order_by("starts_at", "pk")
        for side in SIDES
    }
    return sorted(found.values(), key=lambda each: each[0].name.casefold())


def last_robot_ids(team_id: int, sport: str, division: str = "") -> list[int]:
    """Of the team's last played match, in slot order."""
    pinned = played_by(team_id, sport, division).values_list(
        "fixture__match__lineup_a", "fixture__match__lineup_b"
    )
    if not (lineup_ids := pinned.first()):
        return []
    slots = LineupSlot.objects.filter(lineup__in=lineup_ids, lineup__team_id=team_id)
    return list(slots.order_by("number").values_list("robot_id", flat=True))


def last_fielded(robot_ids: Sequence[int]) -> dict[int, LineupSlot]:
    """By robot ID, for those that have played."""
    if not robot_ids:
        return {}
    in_order = "lineup__entry__disclosure__disclosed_by"
    public = LineupSlot.objects.filter(robot_id=OuterRef("pk"), lineup__entry__disclosure__isnull=False)
    last = Subquery(public.order_by(f"-{in_order}").values("lineup_id")[:1])
    lineups = RobotIdentity.objects.filter(pk__in=robot_ids).values(lineup=last)
    slots = LineupSlot.objects.filter(lineup__in=lineups, robot_id__in=robot_ids).order_by(in_order)
    # A robot may also be in a team-mate's last lineup, and its own comes after that.
    return {slot.robot_id: slot for slot in slots.select_related("build", "tactics")}


def habits(seen: Sequence[Outing]) -> list[dict[str, Any]]:
    """How often each robot, part and opening tactic was chosen, the commonest first."""
    counts: dict[str, Counter[str]] = {}
    for outing in seen:
        rules = rules_of(outing.own.match.fixture.ruleset_id)
        robots = words_for(sport_named(outing.own.match.season.sport).nouns, rules.lineup_size).robots
        for robot in outing.robots:
            counts.setdefault(robots.capitalize(), Counter())[robot.name] += 1
            for placed in rules.display.editor.placed:
                choice = placed.in_words(robot.build, robot.tactics)
                is_a_habit = placed.control.options and not placed.section.optional
                if choice and is_a_habit and placed.control.matters_for(robot.build):
                    counts.setdefault(placed.title, Counter())[choice] += 1
    return [
        {"label": label, "choices": [{"label": name, "count": count} for name, count in tally.most_common()]}
        for label, tally in counts.items()
    ]


def _reference(match: FixtureState, side: Side) -> str:
    return f"match-{match.pk}-{side}"


def _played(matches: QuerySet[FixtureState], sport: str) -> QuerySet[FixtureState]:
    played = matches.filter(season__sport=sport, was_played=True)
    return played.select_related("season", "fixture__match")


def _outing(match: FixtureState, side: Side) -> Outing:
    return Outing(match.seen_by(side), side, fielded(match.fixture.match.lineup_ids[side], "").robots)
