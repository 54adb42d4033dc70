"""Plays a fixture's games, from computers or from stored commands, and vouches for the record."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from engine.canonical import Document, digest_of
from engine.errors import Refused, Rejected, Unreadable
from engine.lineups import entrants_in, require_legal
from engine.live import Seating
from engine.match_document import match_checksum
from engine.sport import MatchSetup, Outcome, PlayedMatch, PlayedRound
from engine.torque.commands import heading_of, read_command
from engine.torque.computer import PILOT_VERSION, Computer
from engine.torque.fixture import drawn_side, games_in_leg, match_end, next_deal, outcome_of
from engine.torque.frames import Recorder
from engine.torque.game import RULES_VERSION, Game
from engine.torque.laws import Laws
from engine.torque.opening import Deal, open_game
from engine.torque.seating import settled, stored_seating
from engine.torque.teams import choices_of, lineup_problems, style_of

# Takes a game that has just been opened to its end.
Conduct = Callable[[Game], None]


def computers(laws: Laws, setup: MatchSetup, pilots: Mapping[str, type[Computer]] | None = None) -> Conduct:
    """`pilots` replaces the usual computer on some side."""
    choices, kinds = {"A": choices_of(setup.a), "B": choices_of(setup.b)}, pilots or {}

    def conduct(game: Game) -> None:
        styles = {side: style_of(laws.ruleset, each) for side, each in choices.items()}
        while not game.state.ending:
            kinds.get(game.state.side, Computer)(game, styles[game.state.side]).play_turn()

    return conduct


def stream_of(lines: Sequence[str]) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode()


def require_playable(laws: Laws, setup: MatchSetup) -> None:
    require_legal(setup, partial(lineup_problems, laws.ruleset))
    if setup.seed is None:
        raise Refused("a fixture needs a seed, from which its cubes are scrambled")


def play_games(
    laws: Laws, setup: MatchSetup, seating: Seating, conduct: Conduct, *, frames: bool = False
) -> tuple[list[PlayedRound], Outcome]:
    """The setup must be playable."""
    seating, seed, leg = settled(laws.ruleset, seating), str(setup.seed), games_in_leg(seating)
    rounds: list[PlayedRound] = []
    while deal := next_deal(laws.ruleset, [each.score for each in rounds], leg, playoff=setup.playoff):
        rounds.append(_play_game(laws, seed, seating, deal, conduct, frames))
    scores, last = [each.score for each in rounds], rounds[-1]
    outcome = outcome_of(scores, leg, drawn_side(seed, setup.match_id) if setup.playoff else None)
    rounds[-1] = replace(last, events=[*last.events, match_end(last.ticks, scores, leg, outcome)])
    return rounds, outcome


def play_match(
    laws: Laws,
    setup: MatchSetup,
    seating: Seating,
    conduct: Conduct,
    *,
    frames: bool,
    pilot_version: int | str = PILOT_VERSION,
) -> PlayedMatch:
    require_playable(laws, setup)
    rounds, outcome = play_games(laws, setup, seating, conduct, frames=frames)
    identity = _identity(laws, setup, seating, pilot_version)
    return PlayedMatch(identity, rounds, outcome, match_checksum(identity, rounds))


def replay_match(
    laws: Laws,
    setup: MatchSetup,
    seating: Seating,
    streams: Sequence[bytes],
    *,
    frames: bool,
    pilot_version: int | str = PILOT_VERSION,
) -> PlayedMatch:
    """With no computer and no clock. The referee judges every command again."""
    played = play_match(
        laws, setup, seating, partial(_obey, streams), frames=frames, pilot_version=pilot_version
    )
    if [each.commands for each in played.rounds] != [bytes(stream) for stream in streams]:
        raise Unreadable("the stored commands include some that the fixture never used")
    return played


def _obey(streams: Sequence[bytes], game: Game) -> None:
    number = game.state.number
    if number > len(streams):
        raise Unreadable(f"there are no commands for game {number}")
    for place, line in enumerate(bytes(streams[number - 1]).decode(errors="replace").splitlines()[1:], 1):
        try:
            game.apply(read_command(line))
        except Rejected as error:
            raise Unreadable(f"game {number}, step {place}: {error}") from None
    if not game.state.ending:
        raise Unreadable(f"the commands of game {number} stop before its end")


def _play_game(
    laws: Laws, seed: str, seating: Seating, deal: Deal, conduct: Conduct, frames: bool
) -> PlayedRound:
    state, opening = open_game(laws, seed, deal)
    recorder = Recorder(laws, state) if frames else None
    game = Game(laws, seating, state, recorder.record if recorder else None)
    conduct(game)
    return PlayedRound(
        number=deal.number,
        overtime=deal.replay > 0,
        west=state.first,
        ticks=state.tick,
        score=state.score,
        state_checksum=digest_of(state.stored())[:16],
        events=[*opening, *game.events],
        commands=stream_of([heading_of(deal.number), *game.lines]),
        frames=recorder.stream() if recorder else b"",
    )


def _identity(laws: Laws, setup: MatchSetup, seating: Seating, pilot_version: int | str) -> Document:
    players = entrants_in(setup)
    return {
        "sport": laws.ruleset.sport,
        "physics_version": RULES_VERSION,
        "pilot_version": pilot_version,
        "ruleset": laws.ruleset.name,
        "ruleset_hash": laws.digest,
        "build_hashes": {seat: digest_of(player.build) for seat, player in players.items()},
        "tactics": {seat: player.tactics for seat, player in players.items()},
        "seating": stored_seating(settled(laws.ruleset, seating)),
        "playoff": setup.playoff,
        "seed": setup.seed,
        # Only the seeded draw depends on it.
        "match_id": setup.match_id if setup.playoff else None,
    }
