from typing import Any

from django.urls import path
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as api
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.private import Private, operation, read, sport_field, sport_in
from league.api.rulesets import RulesetSerializer
from league.api.seasons import SeasonSerializer
from league.competition.schedule import MAX_TEAMS
from league.http.access import Rule, open_to
from league.http.lookups import find_season
from league.http.parameters import number
from league.http.writing import origin_of
from league.office.season_preview import Proposal, Week, preview_season
from league.office.seasons import choose_playoff_ruleset, publish_season, season_after
from league.seasons.models import Stage
from league.seasons.services.scheduling import playoff_ruleset
from league.seasons.terms import MAX_BLACKOUT_DATES


def _whole(help_text: str) -> api.IntegerField:
    return api.IntegerField(required=False, help_text=help_text)


@extend_schema_field({"type": "string", "pattern": "^[0-9]{1,2}:[0-9]{1,2}(:[0-9]{1,2})?$"})
class LocalTimeField(api.TimeField):
    """OpenAPI's `time` would need an offset."""


class SeasonProposalSerializer(api.Serializer[Any]):
    name = api.CharField()
    sport = sport_field()
    ruleset = api.CharField(
        required=False, help_text="A frozen or shipped one's name. By default, the sport's."
    )
    division = api.CharField(
        required=False, allow_blank=True, help_text="Its key or label. Needed if the ruleset has divisions."
    )
    players = api.CharField(
        required=False, help_text="`computers` by default, or `people` in a sport that people can play."
    )
    teams = api.ListField(child=number("A team's ID."), max_length=MAX_TEAMS)
    first_date = api.DateField()
    kickoff = LocalTimeField(
        required=False,
        input_formats=["%H:%M", "%H:%M:%S"],
        help_text="Local, with no offset. 19:00 by default.",
    )
    time_zone = api.CharField(required=False, max_length=64, help_text="An IANA name. UTC by default.")
    days_between = _whole("7 by default.")
    blackout_dates = api.ListField(child=api.DateField(), required=False, max_length=MAX_BLACKOUT_DATES)
    legs = _whole("1, or by default 2.")
    playoff_size = _whole("1, 2, 4 or 8. By default 4, or 2 with fewer than four teams.")
    win_points = _whole("3 by default.")
    draw_points = _whole("1 by default.")
    loss_points = _whole("0 by default.")
    tie_order = api.ListField(child=api.CharField(max_length=40), required=False, max_length=20)
    lineup_deadline_minutes = _whole("Before kick-off. By default, the ruleset's weekly deadline or 60.")
    missing_lineup = api.CharField(
        required=False, help_text="`last_legal` or `forfeit`. By default, the ruleset's."
    )
    forfeit_score = _whole("By default, the ruleset's.")
    withdrawal = api.CharField(required=False, help_text="`forfeit` by default, or `expunge`.")
    coaches = api.BooleanField(default=True, help_text="Whether a team with no owner has a computer coach.")


class SeasonToPublishSerializer(SeasonProposalSerializer):
    preview = api.CharField(
        required=False, help_text="A preview's `digest`. If the season would differ, 409."
    )


class PreviewPairingSerializer(api.Serializer[Any]):
    a_id = api.IntegerField(source="a.pk")
    a = api.CharField(source="a.name")
    b_id = api.IntegerField(source="b.pk")
    b = api.CharField(source="b.name")


class PreviewWeekSerializer(api.Serializer[Any]):
    week = api.IntegerField(source="number")
    stage = api.ChoiceField(
        Stage.choices, help_text="A playoff's date is only expected, and it has no matches."
    )
    local_time = api.SerializerMethodField(help_text="With the offset of the season's time zone.")
    starts_at = api.DateTimeField()
    locks_at = api.DateTimeField()
    note = api.CharField(help_text="How a skipped or repeated local time was resolved.")
    blackouts = api.ListField(child=api.DateField(), help_text="Passed over since the week before.")
    resting = api.CharField(source="resting.name", allow_null=True)
    matches = PreviewPairingSerializer(many=True)

    def get_local_time(self, week: Week) -> str:
        return week.local.isoformat()


class SeasonPreviewSerializer(api.Serializer[Any]):
    digest = api.CharField()
    name = api.CharField()
    sport = api.CharField(source="ruleset.sport.key")
    ruleset = api.CharField(source="ruleset.name")
    settings = api.DictField(source="terms.model_dump")
    league_weeks = api.IntegerField()
    fixtures = api.IntegerField(source="fixture_count")
    idle_blackouts = api.ListField(child=api.DateField(), help_text="Those that move no matchweek.")
    weeks = PreviewWeekSerializer(many=True)


class PlayoffRulesetSerializer(api.Serializer[Any]):
    ruleset = api.CharField(help_text="A frozen or shipped one's name.")
    in_place_of = api.CharField(
        default="", help_text="The name that was read. If another is pinned now, 409."
    )


@open_to(Rule.ADMINISTRATOR)
class Preview(Private):
    @operation("preview_season", SeasonPreviewSerializer, SeasonProposalSerializer)
    def post(self, request: Request) -> Response:
        """The calendar that a season would have. Nothing is written."""
        proposal = _proposal(read(request, SeasonProposalSerializer))
        return Response(SeasonPreviewSerializer(preview_season(proposal)).data)


@open_to(Rule.ADMINISTRATOR)
class Publish(Private):
    @operation("publish_season", SeasonSerializer, SeasonToPublishSerializer, status=201)
    def post(self, request: Request) -> Response:
        """Create a season and schedule its league phase. A shipped ruleset is frozen if it is not yet."""
        given = read(request, SeasonToPublishSerializer)
        previewed = given.pop("preview", "")
        season = publish_season(_proposal(given), origin_of(request), previewed=previewed)
        return Response(SeasonSerializer(season).data, status=201)


@open_to(Rule.ADMINISTRATOR)
class Next(Private):
    @operation("propose_next_season", SeasonProposalSerializer)
    def get(self, request: Request, pk: int) -> Response:
        """The season that would follow this one, ready to be previewed or published."""
        proposal = season_after(find_season(pk))
        return Response(SeasonProposalSerializer(proposal._asdict() | proposal.settings).data)


@open_to(Rule.ADMINISTRATOR)
class PlayoffRuleset(Private):
    @operation("get_playoff_ruleset", RulesetSerializer)
    def get(self, request: Request, pk: int) -> Response:
        """The ruleset that the playoffs are, or will be, played under."""
        return Response(RulesetSerializer(playoff_ruleset(find_season(pk))).data)

    @operation("pin_playoff_ruleset", RulesetSerializer, PlayoffRulesetSerializer)
    def put(self, request: Request, pk: int) -> Response:
        """Pin another, until the first playoff or tiebreak is scheduled."""
        season, given = find_season(pk), read(request, PlayoffRulesetSerializer)
        pinned = choose_playoff_ruleset(
            season, given["ruleset"], origin_of(request), in_place_of=given["in_place_of"]
        )
        return Response(RulesetSerializer(pinned).data)


def _proposal(given: dict[str, Any]) -> Proposal:
    sport = sport_in(given)
    return Proposal(
        given.pop("name"), sport.key, given.pop("ruleset", sport.default_ruleset), given.pop("teams"), given
    )


urlpatterns = [
    path("seasons/", Publish.as_view(), name="office_seasons"),
    path("seasons/preview/", Preview.as_view(), name="office_season_preview"),
    path("seasons/<id:pk>/next/", Next.as_view(), name="office_next_season"),
    path("seasons/<id:pk>/playoff-ruleset/", PlayoffRuleset.as_view(), name="office_playoff_ruleset"),
]
