"""A fixture from the side of its winner, with the phrases that stories about it share."""

from narrative.dossier import Party
from narrative.facts.kinds import Incident
from narrative.facts.match import Round, Scoreboard
from narrative.words import spelt
from narrative.writer.plan import name
from narrative.writer.view import View


class Fixture:
    def __init__(self, view: View) -> None:
        self.view, self.match = view, view.match
        self.games = [each for each in view.match.rounds if not each.overtime]

    @property
    def full_health(self) -> int:
        """Only one knight is hurt in a clash."""
        return max(self.match.scoreboards[0].in_round)

    @property
    def was_won_in_play(self) -> bool:
        return self.view.won_in_regulation and all(map(was_fought_out, self.games))

    def knight(self, team: Party) -> Party:
        return self.match.robots_of(team)[0]

    def wizard(self, team: Party) -> Party:
        return self.match.robots_of(team)[1]

    def for_its_team(self, player: Party) -> str:
        """Empty if its name is shared, and so comes with its team's already."""
        return "" if self.view.sheet.shares_its_name(player) else f" for {name(self.match.team_of(player))}"

    def taker(self, game: Round) -> Party | None:
        return self.match.ahead_in(game.score)

    def won_by(self, team: Party) -> list[Round]:
        return [game for game in self.games if self.taker(game) == team]

    def during(self, game: Round, kind: str) -> list[Incident]:
        return [each for each in self.match.of_kind(kind) if each.round == game.number]

    def boards(self, game: Round) -> list[Scoreboard]:
        return [each for each in self.match.scoreboards if each.incident.round == game.number]

    def first_mover(self, game: Round) -> Party:
        return next(self.match.team_of(each.actor) for each in self.during(game, "first_move") if each.actor)

    def time_of(self, incident: Incident) -> str:
        """Such as "on turn nine of game two"."""
        game, turn = f"game {spelt(incident.round)}", self.match.turn_at(*incident.moment)
        return f"on turn {spelt(turn)} of {game}" if turn else f"in {game}"


def named(game: Round) -> str:
    return f"game {spelt(game.number)}"


def health(amount: float) -> str:
    return f"{spelt(amount)} health"


def mark_of(game: Round, part: str) -> str:
    """Stands in `Story.gives` for a game's `start`, `turn` or `finish`."""
    return f"game {game.number} {part}"


def was_fought_out(game: Round) -> bool:
    """Nobody resigned or abandoned it."""
    return game.ending.details["ending"] in ("knockout", "time")
