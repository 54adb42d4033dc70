"""What the routes of live play take and give."""

from typing import Any

from rest_framework import serializers as api

from engine.sport import SIDES
from league.api.base import ProblemSerializer, ScoreSerializer
from league.api.replays import ReplayRoundLinkSerializer, ReplayTeamSerializer
from league.http.parameters import Query, number
from league.live.models import GameStatus
from league.live.play import Reason


class StateQuery(Query):
    since = number("The `sequence` that you have. If it is still the game's, the reply is 204.", lowest=0)


class OfferedSeatSerializer(api.Serializer[Any]):
    key = api.CharField()
    side = api.ChoiceField(SIDES)
    name = api.CharField(source="label")


class OfferedLevelSerializer(api.Serializer[Any]):
    value = api.CharField()
    effect = api.CharField(allow_blank=True)


class GameOfferSerializer(api.Serializer[Any]):
    sport = api.CharField()
    seats = OfferedSeatSerializer(many=True)
    levels = OfferedLevelSerializer(many=True, help_text="Of the computers, weakest first.")


class NewGameSerializer(api.Serializer[Any]):
    seats = api.DictField(
        child=api.CharField(max_length=20),
        help_text="By seat, from `A1`: `me`, `friend` or `computer`, which is the default.",
    )
    level = api.CharField(default="", allow_blank=True, max_length=40, help_text="Of the computers.")
    single_round = api.BooleanField(default=True, help_text="One round, in place of a whole match.")


class CommandSerializer(api.Serializer[Any]):
    seat = api.CharField(max_length=10)
    phase = api.IntegerField(min_value=0, help_text="The `number` of the phase that it is meant for.")
    id = api.RegexField(r"^[\w.:-]+\Z", max_length=64, help_text="Your own. A seat's command acts once.")
    order = api.DictField(help_text="In the sport's own terms.")

    def validate_seat(self, seat: str) -> str:
        return seat.upper()


class GameTeamSerializer(ReplayTeamSerializer):
    id = api.IntegerField(allow_null=True, help_text="Null in a pick-up game.")


class GamePhaseSerializer(api.Serializer[Any]):
    number = api.IntegerField()
    kind = api.CharField(help_text="`waiting`, `running` or `over`.")
    side = api.ChoiceField(SIDES, allow_null=True)
    limit_ms = api.IntegerField()


class GameResultSerializer(api.Serializer[Any]):
    score = ScoreSerializer()
    winner = api.ChoiceField(SIDES, allow_null=True)
    decided_by = api.CharField()
    decision = api.CharField(allow_blank=True, help_text="How it was decided, if not by the score.")


class GameLinksSerializer(api.Serializer[Any]):
    state = api.CharField()
    commands = api.CharField()
    watch = api.CharField(help_text="The spectators' page.")
    result = api.CharField(allow_null=True, help_text="The page to go on to, once play is over or stopped.")
    again = api.CharField(allow_null=True, help_text="Where to start another pick-up game.")


class GameStateSerializer(api.Serializer[Any]):
    id = api.CharField()
    sport = api.CharField()
    match = api.IntegerField(allow_null=True, help_text="Null in a pick-up game.")
    sequence = api.IntegerField(help_text="Grows with every change.")
    status = api.ChoiceField(GameStatus.choices)
    phase = GamePhaseSerializer()
    remaining_ms = api.IntegerField(help_text="Of the phase, by the server's clock.")
    teams = api.DictField(child=GameTeamSerializer(), help_text="By side.")
    names = api.DictField(child=api.CharField(), help_text="By side and by seat.")
    seats = api.ListField(child=api.CharField(), help_text="Those that your key plays.")
    view = api.DictField(help_text="What the sport's board draws.")
    result = GameResultSerializer(allow_null=True)
    links = GameLinksSerializer()


class CommandRefusalSerializer(ProblemSerializer):
    reason = api.ChoiceField([each.value for each in Reason], required=False)
    state = GameStateSerializer(required=False)


class SeatLinkSerializer(api.Serializer[Any]):
    seats = api.ListField(child=api.CharField())
    key = api.CharField(help_text="Private. Send it as `Seat-Key`.")
    url = api.CharField(help_text="The page that plays those seats. It holds the key.")


class HostLinkSerializer(SeatLinkSerializer):
    invitations = SeatLinkSerializer(many=True, help_text="To send to others.")


class StartedGameSerializer(HostLinkSerializer):
    state = GameStateSerializer()


class MatchSeatsSerializer(api.Serializer[Any]):
    game = api.CharField(allow_null=True, help_text="Null before kick-off.")
    rows = HostLinkSerializer(many=True, help_text="One for each of your teams that people play.")


class GameReplaySerializer(GameResultSerializer):
    sport = api.CharField()
    teams = api.DictField(child=GameTeamSerializer(), help_text="By side.")
    rounds = ReplayRoundLinkSerializer(many=True)
    scene = api.DictField()
    commentary = api.ListField(child=api.DictField(), help_text="Always empty.")


class GameCheckSerializer(api.Serializer[Any]):
    name = api.CharField()
    claim = api.CharField()
    status = api.CharField(help_text="`passed` or `failed`.")
    detail = api.CharField()


class GameVerificationSerializer(api.Serializer[Any]):
    checksum = api.CharField()
    verified = api.BooleanField()
    checks = GameCheckSerializer(many=True)
