"""A match's rounds and events as they are stored, and the digest that ties them to the ledger."""

import zlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, NamedTuple, Self

from django.db import connection
from pydantic_core import from_json, to_json

from engine import sport
from engine.canonical import canonical_json, sha256_hex
from league.seasons.models import Event, Round


class RoundRow(NamedTuple):
    number: int
    overtime: bool
    west: sport.Side
    ticks: int
    score_a: int
    score_b: int
    state_checksum: str
    commands: bytes
    frames: bytes


class EventRow(NamedTuple):
    position: int
    round: int
    tick: int
    type: str
    actor: str | None
    target: str | None
    cause: str | None
    before: str
    after: str


@dataclass(frozen=True)
class StoredMatch:
    rounds: tuple[RoundRow, ...]
    events: tuple[EventRow, ...]

    @classmethod
    def pack(cls, played: Sequence[sport.PlayedRound]) -> Self:
        rounds = [
            RoundRow(
                each.number,
                each.overtime,
                each.west,
                each.ticks,
                *each.score,
                each.state_checksum,
                zlib.compress(each.commands),
                zlib.compress(each.frames),
            )
            for each in played
        ]
        in_order = ((each.number, event) for each in played for event in each.events)
        events = [
            EventRow(position, number, *event[:5], _text(event.before), _text(event.after))
            for position, (number, event) in enumerate(in_order, start=1)
        ]
        return cls(tuple(rounds), tuple(events))

    @classmethod
    def load(cls, match_id: int) -> Self:
        rounds = Round.objects.filter(match_id=match_id).order_by("number").values_list(*RoundRow._fields)
        events = Event.objects.filter(match_id=match_id).order_by("position").values_list(*EventRow._fields)
        return cls(tuple(map(RoundRow._make, rounds)), tuple(map(EventRow._make, events)))

    def digest(self) -> str:
        return sha256_hex(self.record())

    def record(self) -> bytes:
        """It has the digests of the streams as stored, so a changed one shows before it is unpacked."""
        rounds = [(*row[:-2], sha256_hex(row.commands), sha256_hex(row.frames)) for row in self.rounds]
        return canonical_json({"rounds": rounds, "events": self.events}).encode()

    def save(self, match_id: int) -> None:
        Round.objects.bulk_create(Round(match_id=match_id, **row._asdict()) for row in self.rounds)
        _insert_events([(match_id, *row) for row in self.events])

    def events_by_round(self) -> list[list[sport.Event]]:
        by_round: dict[int, list[sport.Event]] = {row.number: [] for row in self.rounds}
        for row in self.events:
            by_round[row.round].append(sport.Event(*row[2:7], from_json(row.before), from_json(row.after)))
        return list(by_round.values())

    def unpack(self) -> list[sport.PlayedRound]:
        return [
            sport.PlayedRound(
                number=row.number,
                overtime=row.overtime,
                west=row.west,
                ticks=row.ticks,
                score=sport.Score(row.score_a, row.score_b),
                state_checksum=row.state_checksum,
                events=events,
                commands=zlib.decompress(row.commands),
                frames=zlib.decompress(row.frames),
            )
            for row, events in zip(self.rounds, self.events_by_round(), strict=True)
        ]


@lru_cache(maxsize=2)
def tally_of(stored: StoredMatch, digest: str, rules: sport.Rules) -> sport.Tally | None:
    """None if the rows have another digest. It is remembered, so equal rows are only compared."""
    return rules.tally(stored.events_by_round()) if stored.digest() == digest else None


def events_of(match_id: int) -> list[list[sport.Event]]:
    """By round, for a reader that needs nothing else of the match. Equal values may be one shared object."""
    events = Event.objects.filter(match_id=match_id).order_by("position")
    parsed = cache(from_json)
    by_round: dict[int, list[sport.Event]] = defaultdict(list)
    for number, tick, kind, actor, target, cause, before, after in events.values_list(*EventRow._fields[1:]):
        by_round[number].append(sport.Event(tick, kind, actor, target, cause, parsed(before), parsed(after)))
    return list(by_round.values())


def _text(values: dict[str, Any]) -> str:
    """Several times faster than the standard encoder on small objects. Any spelling will do: it is kept."""
    return to_json(values).decode()


def _insert_events(rows: Sequence[tuple[int | str | None, ...]]) -> None:
    """Below the ORM, which takes twenty times as long over this many rows."""
    columns = [connection.ops.quote_name(column) for column in ("match_id", *EventRow._fields)]
    table = f"{Event._meta.db_table} ({', '.join(columns)})"
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            with connection.wrap_database_errors, cursor.copy(f"COPY {table} FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row)
        else:
            cursor.executemany(f"INSERT INTO {table} VALUES ({', '.join(['%s'] * len(columns))})", rows)
