"""`python -m tests.engine.torque.trial` prints the figures that docs/torque.md quotes."""

from statistics import median, quantiles

from engine.live import Seating
from engine.scores import leader
from engine.torque.computer import Computer
from engine.torque.game import Game
from engine.torque.opening import Deal, open_game
from engine.torque.teams import style_of
from tests.engine.torque.support import LAWS, RULES


def finished(seed, level_a="standard", level_b="standard"):
    """A fixture has one level, so each side plays the same state through a game of its own."""
    state, _ = open_game(LAWS, str(seed), Deal(1, 0, exchanged=False))
    games = {"A": Game(LAWS, Seating((), level_a), state), "B": Game(LAWS, Seating((), level_b), state)}
    while not state.ending:
        Computer(games[state.side], style_of(RULES.ruleset, {})).play_turn()
    return state


def standard_games(count):
    states = [finished(seed) for seed in range(count)]
    turns = [state.turn for state in states]
    return {
        "knockouts": sum(state.ending == "knockout" for state in states),
        "median_turns": median(turns),
        "turns_95": quantiles(turns, n=20)[-1],
        "first_mover": sum(leader(state.score) == state.first for state in states) / count,
    }


def share_won(level, against, count):
    return sum(leader(finished(seed, level, against).score) == "A" for seed in range(count)) / count


if __name__ == "__main__":
    print(standard_games(1000))
    print("standard beats easy", share_won("standard", "easy", 500))
    print("hard beats standard", share_won("hard", "standard", 500))
