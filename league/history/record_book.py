"""The best few performances of each kind. Of equals the earlier stands, whichever was reported first."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from engine.registry import sport_named
from engine.sport import SIDES, Sport, Statistic, merit_of
from league.history.models import Feat
from league.seasons.fixture_lists import involving
from league.seasons.models import FixtureState, FixtureStatus, Viewpoint
from league.standings.models import RobotLine, TeamLine

PLACES = 3

_STREAK = "team.streak"
_SHORTEST_STREAK = 2
_FROM_RESULTS = (
    Statistic("score", "Highest score"),
    Statistic("margin", "Widest winning margin"),
    Statistic("losing_score", "Highest score in defeat"),
    Statistic("streak", "Most wins in a row in a season"),
)


class Heading(NamedTuple):
    holders: str
    title: str
    measure: Statistic


class Mark(NamedTuple):
    heading: Heading
    feat: Feat
    own: Viewpoint

    @property
    def value(self) -> float:
        return self.heading.measure.in_units(self.feat.value)


def _headings_of(sport: Sport) -> dict[str, Heading]:
    """By kind, in the book's order."""
    notable = [each for each in sport.statistics if each.notable]
    headings = [Heading("team", each.label, each) for each in _FROM_RESULTS]
    # A team's merit is its score, which has a heading already.
    headings += [
        Heading("team", f"{each.label} in a match", each) for each in notable if each != merit_of(sport)
    ]
    headings += [Heading("robot", f"{each.label} in a match", each) for each in notable]
    return {f"{each.holders}.{each.measure.key}": each for each in headings}


def record_book(sport: Sport) -> list[Mark]:
    headings = _headings_of(sport)
    feats = Feat.objects.filter(sport=sport.key, kind__in=headings)
    feats = feats.select_related("fixture__state", "season", "robot").defer("season__settings")
    return [
        Mark(headings[feat.kind], feat, feat.fixture.state.seen_by_team(feat.team_id))
        for feat in sorted(feats, key=lambda feat: (list(headings).index(feat.kind), feat.place))
    ]


def consider(match: FixtureState, teams: Sequence[TeamLine], robots: Sequence[RobotLine]) -> None:
    sport = match.season.sport
    held: dict[str, list[Feat]] = defaultdict(list)
    for feat in Feat.objects.filter(sport=sport).order_by("place"):
        held[feat.kind].append(feat)
    claims: dict[str, list[Feat]] = defaultdict(list)
    kinds = _headings_of(sport_named(sport))
    for feat in _claims(match, teams, robots):
        if feat.kind in kinds and feat.value > 0:
            claims[feat.kind].append(feat)

    changed = []
    for kind, claimed in claims.items():
        best: dict[object, Feat] = {}
        for feat in sorted(held[kind] + claimed, key=_standing):
            # A team's longer run in a season takes the place of its shorter.
            best.setdefault((feat.season_id, feat.team_id) if kind == _STREAK else _standing(feat), feat)
        for place, feat in enumerate(list(best.values())[:PLACES], start=1):
            if feat.place != place:
                feat.sport, feat.place = sport, place
                changed.append(feat)
    Feat.objects.bulk_create(
        changed,
        update_conflicts=True,
        unique_fields=["sport", "kind", "place"],
        update_fields=["value", "fixture", "season", "set_at", "team", "robot"],
    )


def _standing(feat: Feat) -> tuple[object, ...]:
    return -feat.value, feat.set_at, feat.fixture_id, feat.team_id, feat.robot_id


def _claims(match: FixtureState, teams: Sequence[TeamLine], robots: Sequence[RobotLine]) -> Iterator[Feat]:
    claim = partial(Feat, fixture_id=match.pk, season_id=match.season_id, set_at=match.starts_at)
    notable = [each.key for each in sport_named(match.season.sport).statistics if each.notable]
    for own in map(match.seen_by, SIDES):
        if own.result == "W":
            yield from _longest_streak(match.season_id, own.team_id)
        # A forfeit's score is a formality.
        if match.status == FixtureStatus.PLAYED:
            scored, conceded = own.scored or 0, own.conceded or 0
            yield claim(kind="team.score", value=scored, team_id=own.team_id)
            yield claim(kind="team.margin", value=scored - conceded, team_id=own.team_id)
            if own.result == "L":
                yield claim(kind="team.losing_score", value=scored, team_id=own.team_id)
    for key in notable:
        for team in teams:
            yield claim(kind=f"team.{key}", value=team.statistics[key], team_id=team.team_id)
        for robot in robots:
            yield claim(
                kind=f"robot.{key}",
                value=robot.statistics[key],
                team_id=robot.team_id,
                robot_id=robot.robot_id,
            )


def _longest_streak(season_id: int, team_id: int) -> Iterator[Feat]:
    """A match that is still undecided breaks a run for now, so that no record ever has to be taken back."""
    matches = involving(team_id).filter(season_id=season_id).order_by("starts_at", "pk")
    run, longest, last = 0, _SHORTEST_STREAK - 1, {}
    for pk, starts_at, team_a, winner in matches.values_list("pk", "starts_at", "team_a", "winner"):
        run = run + 1 if winner == ("A" if team_a == team_id else "B") else 0
        if run > longest:
            longest, last = run, {"fixture_id": pk, "set_at": starts_at}
    if last:
        yield Feat(kind=_STREAK, value=longest, season_id=season_id, team_id=team_id, **last)
