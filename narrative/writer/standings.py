"""Where a team stands: its place in the table, the gap at the top, and its form."""

from narrative.dossier import LEAGUE_STAGE, Party, Table
from narrative.facts import character
from narrative.facts.match import Result
from narrative.facts.season import SeasonFacts, is_alone, is_in, standing
from narrative.words import nth, some, spelt
from narrative.writer.plan import Line, name
from narrative.writer.season_storylines import SHORTEST_RUN
from narrative.writer.view import View

_WEEKS_BEFORE_GAPS = 3
_RUNS: tuple[Result, ...] = ("won", "lost")


def table_lines(view: View) -> list[Line]:
    """What a match did to its two teams."""
    season, match = view.sheet.season_facts, view.match
    if season is None or match.meeting.stage != LEAGUE_STAGE or match.meeting.void:
        return []
    table, teams = season.season.table_after, (view.winner, view.loser)
    if table is None or not all(is_in(table, team) for team in teams):
        return [sentences(view.winner, form(season, view.winner))]
    first, second = (places(season, table, team) for team in teams)
    (w, x), gap = view.names, gap_at_the_top(season, table, view.winner)
    if gap:
        winners = place_and_gap(season, table, view.winner, gap)
        return [winners, [*sentences(view.loser, second), *_moved_by(view, table, view.loser)]]
    together = [f"{w} {one}, while {x} {other}." for one in first for other in second if _differ(one, other)]
    if lifted := _moved_by(view, table, view.winner):
        return [[*sentences(view.winner, first), *lifted], sentences(view.loser, second)]
    return [together]


def _differ(one: str, other: str) -> bool:
    return one.split()[0] != other.split()[0] or one.startswith(("are ", "finish "))


def _moved_by(view: View, table: Table, team: Party) -> Line:
    before, row = view.sheet.season.season.table_before, standing(table, team)
    if not (before and is_in(before, team) and is_alone(table, row)):
        return ()
    if view.match.winner is None or not character.was_played_out(view.match):
        return ()
    old, who = standing(before, team).rank, name(team)
    if team == view.winner and row.rank == 1 < old:
        return [f"The win takes {who} top of the table."]
    if team == view.winner and row.rank < old:
        return [f"The win lifts {who} from {nth(old)} to {nth(row.rank)}."]
    if team == view.loser and row.rank >= old:
        moves = (
            f"drops {who} to {nth(row.rank)}" if row.rank > old else f"leaves {who} {place_of(table, team)}"
        )
        return [f"The defeat {moves} in the table."]
    return ()


def sentences(team: Party, predicates: Line) -> Line:
    return [f"{name(team)} {predicate}." for predicate in predicates]


def ranked(season: SeasonFacts, table: Table) -> list[Party]:
    return [season.team(row.team_id) for row in sorted(table.rows, key=lambda row: row.rank)]


def place_of(table: Table, team: Party) -> str:
    row = standing(table, team)
    place = "top" if row.rank == 1 else "bottom" if row.rank == len(table.rows) > 2 else nth(row.rank)
    return place if is_alone(table, row) else f"joint {place}"


def on_points(table: Table, team: Party) -> str:
    points = standing(table, team).points
    return f" on {some(points, 'point')}" if points > 0 else ""


def places_gained(season: SeasonFacts, table: Table, team: Party) -> int | None:
    """None if it had no place, or shares its new one."""
    before, row = season.season.table_before, standing(table, team)
    if before is None or not is_in(before, team) or not is_alone(table, row):
        return None
    return standing(before, team).rank - row.rank


def places(season: SeasonFacts, table: Table, team: Party, *, with_points: bool = True) -> Line:
    """What can follow its name, such as "climb to third on nine points"."""
    place, rank = place_of(table, team), standing(table, team).rank
    on, gained = on_points(table, team) if with_points else "", places_gained(season, table, team)
    if season.is_complete(table):
        return [f"finish {place}{on}"]
    if gained is None:
        return [f"are {place}{on}", f"sit {place} in the table"]
    if gained == 0:
        return [f"stay {place}{on}", f"remain {place}"]
    move = f"from {nth(rank + gained)} to {nth(rank)}"
    if gained < 0:
        return [f"slip to {nth(rank)}{on}", f"drop {move}", f"fall to {nth(rank)}"]
    return [f"go top{on}"] if rank == 1 else [f"climb to {nth(rank)}{on}", f"move up {move}"]


def place_and_gap(season: SeasonFacts, table: Table, team: Party, gap: str) -> Line:
    told = places(season, table, team, with_points=not gap)
    return sentences(team, [f"{each} and {gap}" for each in told] if gap else told)


def gap_at_the_top(season: SeasonFacts, table: Table, team: Party) -> str:
    """What can follow its name, if it is one of the top two."""
    top_two = ranked(season, table)[:2]
    if team not in top_two or table.week < _WEEKS_BEFORE_GAPS:
        return ""
    return gap_between(season, table, team, top_two[team == top_two[0]])


def gap_between(season: SeasonFacts, table: Table, team: Party, rival: Party) -> str:
    """Empty once the league is over, when there is no more ground to make up."""
    if season.is_complete(table):
        return ""
    lead = standing(table, team).points - standing(table, rival).points
    if lead == 0:
        return f"are level on league points with {name(rival)}"
    return f"are {some(abs(lead), 'league point')} {'clear of' if lead > 0 else 'behind'} {name(rival)}"


def current_run(season: SeasonFacts, team: Party) -> tuple[int, Result]:
    return max((len(season.run(team, [result])), result) for result in _RUNS)


def run(season: SeasonFacts, team: Party) -> Line:
    """What can follow its name, if it is on a run."""
    length, result = current_run(season, team)
    if length < SHORTEST_RUN:
        return ()
    return [
        f"have {result} {spelt(length)} in a row",
        f"have {result} their last {spelt(length)} {season.terms.matches}",
    ]


def league_record(season: SeasonFacts, team: Party) -> str:
    """Such as "won four of their nine league matches". Empty after fewer than two."""
    played = [match for match in season.matches_of(team) if match.meeting.stage == LEAGUE_STAGE]
    wins, count = season.fact(team, "wins", played).value, spelt(len(played))
    if len(played) < 2:
        return ""
    if wins == len(played) > 2:
        return f"won all {count} of their league {season.terms.matches}"
    if wins == len(played):
        return f"won {count} league {season.terms.matches}"
    return f"won {spelt(wins) if wins else 'none'} of their {count} league {season.terms.matches}"


def form(season: SeasonFacts, team: Party) -> Line:
    so_far = league_record(season, team)
    return run(season, team) or ([f"have {so_far}"] if so_far else [])
