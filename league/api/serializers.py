"""The shapes of the API's replies. Fields may be added to them, never renamed or removed."""

import json
from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as api

from engine.registry import sport_named
from engine.sport import SIDES
from league.seasons.models import Event, FixtureState, FixtureStatus, Season, SeasonStatus, Stage
from league.standings.queries import statistics_of


class SeasonSerializer(api.Serializer[Season]):
    id = api.IntegerField()
    sport = api.CharField()
    name = api.CharField()
    status = api.ChoiceField(SeasonStatus.choices, source="state.status")
    champion = api.CharField(source="state.champion_name", allow_null=True)
    champion_id = api.IntegerField(source="state.champion_id", allow_null=True)
    league_weeks = api.IntegerField()
    settings = api.DictField()
    draw_commitment = api.CharField(help_text="SHA-256 of the seed that orders qualifiers who are level.")
    draw_seed = api.CharField(
        source="state.draw_seed", allow_null=True, help_text="Once playoffs are seeded."
    )


class TableRowSerializer(api.Serializer[Any]):
    rank = api.IntegerField()
    team = api.CharField()
    team_id = api.IntegerField()
    played = api.IntegerField()
    won = api.IntegerField()
    drawn = api.IntegerField()
    lost = api.IntegerField()
    scored = api.IntegerField()
    conceded = api.IntegerField()
    difference = api.IntegerField()
    points = api.IntegerField()
    deducted = api.IntegerField()
    decided_by = api.CharField(
        allow_null=True, help_text="What put this row above the next, if level on points."
    )


class StandingsSerializer(api.Serializer[Any]):
    rows = TableRowSerializer(many=True)


class ScoreSerializer(api.Serializer[Any]):
    A = api.IntegerField()
    B = api.IntegerField()


class MatchSerializer(api.Serializer[FixtureState]):
    id = api.IntegerField(source="pk")
    season = api.IntegerField(source="season_id")
    stage = api.ChoiceField(Stage.choices)
    week = api.IntegerField()
    a = api.CharField(source="name_a")
    b = api.CharField(source="name_b")
    a_id = api.IntegerField(source="team_a_id")
    b_id = api.IntegerField(source="team_b_id")
    status = api.ChoiceField(FixtureStatus.choices)
    locks_at = api.DateTimeField()
    starts_at = api.DateTimeField()
    time_note = api.CharField(
        allow_blank=True, help_text="How a skipped or repeated local time was resolved."
    )
    score = api.SerializerMethodField(help_text="In regulation. Null until the match is decided.")
    winner = api.ChoiceField(SIDES, allow_null=True)
    decided_by = api.CharField(allow_null=True, help_text="`seeded_draw` is an administrative tiebreak.")
    seed_commitment = api.CharField(allow_null=True, help_text="SHA-256 of the seed, if chance can enter.")
    seed = api.CharField(allow_null=True, help_text="Revealed with the result.")

    @extend_schema_field(ScoreSerializer(allow_null=True))
    def get_score(self, match: FixtureState) -> dict[str, int | None] | None:
        return None if match.decided_by is None else {"A": match.score_a, "B": match.score_b}


class StatisticsSerializer(api.Serializer[Any]):
    teams = api.DictField(child=api.DictField(child=api.FloatField()), help_text="By side.")
    robots = api.DictField(child=api.DictField(child=api.FloatField()), help_text="By side and slot: `A1`.")


class MatchDetailSerializer(MatchSerializer):
    statistics = api.SerializerMethodField(help_text="Folded from the stored events. Null unless played.")

    @extend_schema_field(StatisticsSerializer(allow_null=True))
    def get_statistics(self, match: FixtureState) -> dict[str, Any] | None:
        if match.status != FixtureStatus.PLAYED:
            return None
        return statistics_of(match.pk, sport_named(match.season.sport))


class StoredJsonField(api.DictField):
    def to_representation(self, value: Any) -> Any:
        return json.loads(value)


class RoundEventSerializer(api.Serializer[Event]):
    tick = api.IntegerField()
    type = api.CharField()
    actor = api.CharField(allow_null=True)
    target = api.CharField(allow_null=True)
    cause = api.CharField(allow_null=True)
    before = StoredJsonField()
    after = StoredJsonField()


class EventSerializer(RoundEventSerializer):
    match = api.IntegerField(source="match_id")
    position = api.IntegerField()
    round = api.IntegerField()


# The engine writes the match document. These three only describe it in the schema.


class RoundSerializer(api.Serializer[Any]):
    number = api.IntegerField()
    overtime = api.BooleanField()
    west = api.ChoiceField(SIDES)
    ticks = api.IntegerField()
    score = ScoreSerializer()
    events = RoundEventSerializer(many=True)
    frames = api.ListField(child=api.DictField(), required=False)


class FieldedTeamSerializer(api.Serializer[Any]):
    name = api.CharField()
    robots = api.ListField(child=api.CharField())


class MatchDocumentSerializer(api.Serializer[Any]):
    sport = api.CharField()
    teams = api.DictField(child=FieldedTeamSerializer(), help_text="By side.")
    score = ScoreSerializer()
    winner = api.ChoiceField(SIDES, allow_null=True)
    decided_by = api.CharField()
    checksum = api.CharField()
    identity = api.DictField()
    rounds = RoundSerializer(many=True)


class ProblemSerializer(api.Serializer[Any]):
    detail = api.CharField()
