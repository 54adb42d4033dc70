"""The best few performances of each kind. Of equals the earlier stands, whichever was reported first."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from django.db.models import Q, QuerySet

from engine.registry import sport_named
from engine.sport import KNOCKOUT, SIDES, Sport, Statistic
from league.history.models import Feat
from league.seasons.fixture_lists import involving
from league.seasons.models import FixtureState, FixtureStatus, Season, Viewpoint
from league.standings.models import RobotLine, TeamLine

Line = TypeVar("Line", TeamLine, RobotLine)

PLACES = 3

STREAK = "team.streak"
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


def headings_of(sport: Sport) -> dict[str, Heading]:
    """By kind, in the book's order."""
    notable = [each for each in sport.statistics if each.notable]
    headings = [Heading("team", each.label, each) for each in _FROM_RESULTS]
    headings += [
        Heading(holder, f"{each.label} in a {sport.nouns.match}", each)
        for holder in ("team", "robot")
        for each in notable
        if holder in each.record_holders
    ]
    return {f"{each.holders}.{each.measure.key}": each for each in headings}


def record_book(sport: Sport) -> list[Mark]:
    headings = headings_of(sport)
    feats = Feat.objects.filter(sport=sport.key, kind__in=headings)
    feats = feats.select_related("fixture__state", "season", "robot").defer("season__settings")
    return [
        Mark(headings[feat.kind], feat, feat.fixture.state.seen_by_team(feat.team_id))
        for feat in sorted(feats, key=lambda feat: (list(headings).index(feat.kind), feat.place))
    ]


def consider(match: FixtureState, teams: Sequence[TeamLine], robots: Sequence[RobotLine]) -> None:
    claims = list(_claims(match, teams, robots))
    if match.winner:
        winner = match.team_a_id if match.winner == "A" else match.team_b_id
        runs = _longest_streaks(involving(winner).filter(season_id=match.season_id))
        claims += [run for run in runs if run.team_id == winner]
    _enter(match.season.sport, claims)


def reconsider(season: Season, fixture_ids: Collection[int]) -> None:
    """After a ruling on these matches. Only if it touches a mark must all of history be read again."""
    book = Feat.objects.filter(sport=season.sport)
    seasons = [season]
    if book.filter(Q(fixture_id__in=fixture_ids) | Q(kind=STREAK, season=season)).exists():
        book.delete()
        seasons = list(Season.objects.filter(sport=season.sport).order_by("id"))
    for each in seasons:
        matches = FixtureState.objects.filter(season=each)
        teams, robots = _lines(TeamLine, each), _lines(RobotLine, each)
        claims = list(_longest_streaks(matches))
        for match in matches.filter(status=FixtureStatus.PLAYED):
            match.season = each
            claims += _claims(match, teams[match.pk], robots[match.pk])
        _enter(season.sport, claims)


def _lines(table: type[Line], season: Season) -> dict[int, list[Line]]:
    lines = defaultdict(list)
    for line in table.objects.filter(fixture__season=season):
        lines[line.fixture_id].append(line)
    return lines


def _enter(sport: str, claimed: Iterable[Feat]) -> None:
    kinds = headings_of(sport_named(sport))
    rivals: dict[str, list[Feat]] = defaultdict(list)
    for feat in (*Feat.objects.filter(sport=sport), *claimed):
        if feat.kind in kinds and feat.value > 0:
            rivals[feat.kind].append(feat)

    changed = []
    for kind, feats in rivals.items():
        best: dict[object, Feat] = {}
        for feat in sorted(feats, key=_standing):
            # A team's longer run in a season takes the place of its shorter.
            best.setdefault((feat.season_id, feat.team_id) if kind == STREAK else _standing(feat), feat)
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
        # The score of a forfeit or a knockout is a formality.
        if match.status == FixtureStatus.PLAYED and match.decided_by != KNOCKOUT:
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


def _longest_streaks(matches: QuerySet[FixtureState]) -> Iterable[Feat]:
    """Within one season. An undecided match breaks a run for now, so no result ever takes a record back."""
    runs: Counter[int] = Counter()
    longest: dict[int, Feat] = {}
    listed = matches.exclude(status=FixtureStatus.VOID).order_by("starts_at", "pk")
    for pk, season_id, starts_at, a, b, winner in listed.values_list(
        "pk", "season_id", "starts_at", "team_a", "team_b", "winner"
    ):
        for side, team in (("A", a), ("B", b)):
            runs[team] = runs[team] + 1 if winner == side else 0
            if runs[team] > (longest[team].value if team in longest else _SHORTEST_STREAK - 1):
                longest[team] = Feat(
                    kind=STREAK,
                    value=runs[team],
                    season_id=season_id,
                    team_id=team,
                    fixture_id=pk,
                    set_at=starts_at,
                )
    return longest.values()
