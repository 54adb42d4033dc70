"""A finished game: what is kept of it, and how it is shown."""

import zlib
from collections.abc import Callable
from itertools import chain
from typing import Any, cast

from engine.match_document import match_document
from engine.sport import PlayedMatch, PlayedRound, Score, Side
from league.live.models import Game, GameRound
from league.seasons import replay_rounds
from league.seasons.decisions import in_words


def keep(game: Game) -> None:
    """Its rounds take the place of its log. The game is left to be saved."""
    log = game.moves.order_by("sequence").values_list("lines", flat=True)
    played = game.live.played(game.setup, game.seating, list(chain.from_iterable(log)))
    game.result = vars(played.outcome) | {"score": played.outcome.score._asdict()}
    game.identity, game.checksum = played.identity, played.checksum
    GameRound.objects.bulk_create(
        GameRound(
            game_id=game.pk,
            state_checksum=each.state_checksum,
            commands=zlib.compress(each.commands),
            **packed._asdict(),
        )
        for each, packed in zip(played.rounds, replay_rounds.packed_rounds(played), strict=True)
    )
    game.moves.all().delete()


def as_played(game: Game) -> PlayedMatch:
    """From what is stored: nothing is simulated."""
    rounds = [
        PlayedRound(
            number=row.number,
            overtime=row.overtime,
            west=cast(Side, row.west),
            ticks=row.ticks,
            score=Score(row.score_a, row.score_b),
            state_checksum=row.state_checksum,
            events=list(map(replay_rounds.event_in, replay_rounds.event_rows(row.events))),
            commands=zlib.decompress(row.commands),
            frames=zlib.decompress(row.frames),
        )
        for row in game.rounds.order_by("number")
    ]
    return PlayedMatch(game.identity or {}, rounds, game.outcome, game.checksum)


def document_of(game: Game, *, frames: bool = False) -> dict[str, Any]:
    return match_document(game.rules, game.sport, game.setup, as_played(game), frames=frames)


def names_in(game: Game) -> dict[str, str]:
    setup = game.setup
    return replay_rounds.names_of((setup.a, setup.b))


def result_of(game: Game) -> dict[str, Any]:
    outcome = game.outcome
    winner = game.teams[outcome.winner]["name"] if outcome.winner else ""
    return {**(game.result or {}), "decision": in_words(outcome.decided_by, winner)}


def replay_of(game: Game, address_of_round: Callable[[int], str]) -> dict[str, Any]:
    rounds = game.rounds.defer("commands", "frames", "events").order_by("number")
    scores = [Score(played.score_a, played.score_b) for played in rounds]
    return result_of(game) | {
        "sport": game.sport,
        "teams": game.teams,
        "rounds": [replay_rounds.link_to(played, address_of_round(played.number)) for played in rounds],
        "scene": game.rules.display.scene(game.setup, scores),
        "commentary": [],
    }
