"""What words such as "rout" and "upset" mean. The storylines and the checker both go by these."""

from typing import NamedTuple

from engine.sport import OVERTIME, REGULATION
from narrative.dossier import Party
from narrative.facts.match import MatchFacts, Scoreboard
from narrative.facts.season import SeasonFacts

# Of the winner's score.
NARROW_MARGIN = 0.2
COMFORTABLE_MARGIN = 0.15
ROUT_MARGIN = 1 / 3
# Of the winner's final score. Trailing between rounds counts, however slightly.
COMEBACK_DEFICIT = 0.1
UPSET_RATING_GAP = 60
LATE_SECONDS = 15


class Deficit(NamedTuple):
    points: int
    board: Scoreboard


def margin_is(tone: str, first: float, second: float) -> bool:
    share = abs(first - second) / max(first, second, 1)
    return {
        "narrow": share <= NARROW_MARGIN,
        "comfortable": share >= COMFORTABLE_MARGIN,
        "rout": share >= ROUT_MARGIN,
    }[tone]


def was_played_out(match: MatchFacts) -> bool:
    return match.outcome.decided_by in (REGULATION, OVERTIME)


def lead_of(match: MatchFacts, team: Party, board: Scoreboard) -> int:
    own, theirs = match.seen_by(team, board.overall)
    return own - theirs


def worst_deficit(match: MatchFacts, team: Party) -> Deficit | None:
    side = match.teams.index(team)
    board = max(match.scoreboards, key=lambda each: each.overall[1 - side] - each.overall[side], default=None)
    return Deficit(-lead_of(match, team, board), board) if board and lead_of(match, team, board) < 0 else None


def deficits_between_rounds(match: MatchFacts, team: Party) -> dict[int, int]:
    """By the number of the round just ended."""
    totals = {number: match.seen_by(team, match.total_after(number)) for number in match.regulation[:-1]}
    return {number: theirs - own for number, (own, theirs) in totals.items() if theirs > own}


def was_well_behind(match: MatchFacts, team: Party) -> bool:
    worst, (final, _) = worst_deficit(match, team), match.seen_by(team, match.outcome.score)
    return bool(deficits_between_rounds(match, team) or (worst and worst.points >= COMEBACK_DEFICIT * final))


def lead_for_good(match: MatchFacts, team: Party) -> Scoreboard | None:
    """The moment from which it was ahead until the end."""
    since, side = None, match.teams.index(team)
    for board in reversed(match.scoreboards):
        if board.overall[side] <= board.overall[1 - side]:
            break
        since = board
    return since


def won_late(match: MatchFacts, team: Party) -> bool:
    board, last = lead_for_good(match, team), match.round(match.regulation[-1])
    if board is None or board.incident.round != last.number:
        return False
    return match.seconds(last.ending.tick - board.incident.tick) <= LATE_SECONDS


def was_upset(season: SeasonFacts, match: MatchFacts) -> bool:
    if match.winner is None or not was_played_out(match):
        return False
    return season.rating(match.rival_of(match.winner)) - season.rating(match.winner) >= UPSET_RATING_GAP
