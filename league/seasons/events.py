from collections.abc import Iterator
from typing import Any

from pydantic import AwareDatetime

from engine.canonical import Document
from engine.sport import Outcome, Score, Side
from league.ledger.events import LedgerEvent, Value
from league.ledger.models import Record
from league.seasons import models


class MatchEvent(LedgerEvent):
    match_id: int

    def season(self) -> int:
        return models.Fixture.objects.values_list("season", flat=True).get(pk=self.match_id)


class EnteredTeam(Value):
    """`rating` follows from earlier seasons. It is here for an archive, which has none of them."""

    team_id: int
    name: str
    rating: int


class SeasonCreated(LedgerEvent):
    TYPE = "SeasonCreated"

    season_id: int
    sport: str
    name: str
    settings: Document
    league_weeks: int
    draw_commitment: str
    teams: tuple[EnteredTeam, ...]

    def records(self) -> Iterator[Record]:
        yield models.Season(id=self.season_id, **self.model_dump(exclude={"season_id", "teams"}))
        for position, team in enumerate(self.teams, start=1):
            yield models.SeasonTeam(
                season_id=self.season_id, position=position, team_id=team.team_id, name=team.name
            )


class SecretChosen(LedgerEvent):
    TYPE = "SecretChosen"
    SEALED = True

    season_id: int
    value: str

    def records(self) -> Iterator[Record]:
        yield models.SeasonSecret(**dict(self))


class RulesetPinned(LedgerEvent):
    TYPE = "RulesetPinned"

    season_id: int
    phase: str
    ruleset_id: int

    def records(self) -> Iterator[Record]:
        yield models.PhasePin(**dict(self))


class ScheduledFixture(Value):
    id: int
    week: int
    team_a_id: int
    team_b_id: int
    locks_at: AwareDatetime
    starts_at: AwareDatetime
    time_note: str
    seed_commitment: str


class FixturesScheduled(LedgerEvent):
    TYPE = "FixturesScheduled"

    season_id: int
    stage: str
    ruleset_id: int
    fixtures: tuple[ScheduledFixture, ...]

    def records(self) -> Iterator[Record]:
        for fixture in self.fixtures:
            yield models.Fixture(
                season_id=self.season_id, stage=self.stage, ruleset_id=self.ruleset_id, **dict(fixture)
            )


class FilledSlot(Value):
    robot_id: int
    build_id: int
    tactics_id: int


class LineupSubmitted(LedgerEvent):
    TYPE = "LineupSubmitted"
    SEALED = True

    lineup_id: int
    fixture_id: int
    team_id: int
    slots: tuple[FilledSlot, ...]

    def records(self) -> Iterator[Record]:
        yield models.Lineup(id=self.lineup_id, fixture_id=self.fixture_id, team_id=self.team_id)
        for number, slot in enumerate(self.slots, start=1):
            yield models.LineupSlot(lineup_id=self.lineup_id, number=number, **dict(slot))


class MatchLocked(MatchEvent):
    TYPE = "MatchLocked"

    lineup_a_id: int | None
    lineup_b_id: int | None

    def records(self) -> Iterator[Record]:
        yield models.Match(
            fixture_id=self.match_id, lineup_a_id=self.lineup_a_id, lineup_b_id=self.lineup_b_id
        )


class MatchDecided(MatchEvent):
    """What a played match and a forfeit have in common."""

    score_a: int
    score_b: int
    winner: Side | None
    decided_by: str

    @staticmethod
    def fields_of(outcome: Outcome) -> dict[str, Any]:
        score_a, score_b = outcome.score
        return {
            "score_a": score_a,
            "score_b": score_b,
            "winner": outcome.winner,
            "decided_by": outcome.decided_by,
        }

    @property
    def outcome(self) -> Outcome:
        return Outcome(Score(self.score_a, self.score_b), self.winner, self.decided_by)

    def records(self) -> Iterator[Record]:
        yield models.Result(**{field: "" if value is None else value for field, value in self})


class MatchForfeited(MatchDecided):
    TYPE = "MatchForfeited"


class MatchPlayed(MatchDecided):
    TYPE = "MatchPlayed"

    seed: str | None
    identity: Document
    checksum: str
    storage_digest: str


class ResultRefused(MatchEvent):
    TYPE = "ResultRefused"

    score_a: int
    score_b: int
    checksum: str

    def records(self) -> Iterator[Record]:
        yield models.RefusedResult(**dict(self))


class PlayoffsSeeded(LedgerEvent):
    TYPE = "PlayoffsSeeded"

    season_id: int
    draw_seed: str
    team_ids: tuple[int, ...]

    def records(self) -> Iterator[Record]:
        for number, team_id in enumerate(self.team_ids, start=1):
            yield models.PlayoffSeed(season_id=self.season_id, number=number, team_id=team_id)


class ChampionCrowned(LedgerEvent):
    TYPE = "ChampionCrowned"

    season_id: int
    champion_id: int

    def records(self) -> Iterator[Record]:
        yield models.Title(**dict(self))


class RulingMade(LedgerEvent):
    TYPE = "RulingMade"

    ruling_id: int
    season_id: int
    kind: str
    reason: str
    week: int
    fixture_id: int | None = None
    team_id: int | None = None
    locks_at: AwareDatetime | None = None
    starts_at: AwareDatetime | None = None
    time_note: str | None = None
    score_a: int | None = None
    score_b: int | None = None
    winner: Side | None = None
    points: int | None = None
    replacement_id: int | None = None
    revokes_id: int | None = None
    undated_ids: list[int] | None = None
    playoffs: str | None = None

    def records(self) -> Iterator[models.Ruling]:
        yield models.Ruling(id=self.ruling_id, **self.model_dump(exclude={"ruling_id"}))


class PlayoffsAnnulled(LedgerEvent):
    TYPE = "PlayoffsAnnulled"

    season_id: int
    ruling_id: int
    fixture_ids: list[int]
    seeding: bool

    def records(self) -> Iterator[Record]:
        yield models.Annulment(**dict(self))
