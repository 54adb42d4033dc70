"""Statistics as they stood when a match ended, or a season did."""

from collections import Counter
from collections.abc import Iterator, Mapping

from engine.registry import sport_named
from league.history.models import ALL_TIME, RobotTotals, TeamTotals
from league.seasons.models import FixtureState, FixtureStatus, Season
from league.standings.models import RobotLine, TeamLine
from league.standings.queries import in_units
from narrative.dossier import Party, Total, robot

_MATCHES = "matches"


def careers_after(match: FixtureState, parties: Mapping[tuple[str, int], Party]) -> Iterator[Total]:
    """Today's totals less the matches since, of which a fresh report has none."""
    sport, teams = match.season.sport, (match.team_a_id, match.team_b_id)
    since = FixtureState.objects.filter(status=FixtureStatus.PLAYED, starts_at__gte=match.starts_at)
    later = [
        pk
        for starts_at, week, pk, a, b in since.filter(season__sport=sport).values_list(
            "starts_at", "week", "pk", "team_a", "team_b"
        )
        if (starts_at, week, pk) > (match.starts_at, match.week, match.pk) and (a in teams or b in teams)
    ]
    for kind, kept, lines in (("team", TeamTotals, TeamLine), ("robot", RobotTotals, RobotLine)):
        ids = {party.id for party in parties.values() if party.kind == kind}
        today = kept.objects.filter(period=ALL_TIME, sport=sport, **{f"{kind}__in": ids})
        careers = {
            holder: Counter({**statistics, _MATCHES: matches})
            for holder, matches, statistics in today.values_list(kind, "matches", "statistics")
        }
        # By match alone: the index by holder would lead through all of its history.
        since_then = lines.objects.filter(fixture__in=later).values_list(kind, "statistics") if later else ()
        for holder, statistics in since_then:
            if holder in careers:
                careers[holder].subtract({**statistics, _MATCHES: 1})
        for holder, steps in sorted(careers.items()):
            yield Total(parties[kind, holder], "career", _values(sport, steps))


def robots_in(season: Season) -> Iterator[Total]:
    totals = RobotTotals.objects.filter(period=season.id, sport=season.sport).select_related("robot")
    for each in totals.order_by("robot_id"):
        values = _values(season.sport, {**each.statistics, _MATCHES: each.matches})
        yield Total(robot(each.robot_id, each.robot.name, each.team_id), "season", values)


def _values(sport: str, steps: Mapping[str, int]) -> dict[str, float]:
    return {**in_units(sport_named(sport), steps), _MATCHES: steps[_MATCHES]}
