"""The coach's suggestion for a match."""

from typing import Any

from django.urls import path
from rest_framework import serializers as api
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response

from engine.coaching import Style
from engine.sport import Score
from league.api.garage import shapes
from league.api.private import Private, operation, read
from league.coaches import suggestions
from league.coaches.models import Suggestion
from league.coaches.staffing import style_of
from league.garage.bay import Bay
from league.garage.designs import drafts_to_field
from league.http.access import Rule, open_to
from league.http.coaches import STYLES, suggest_within_limit
from league.http.garage import find_own_match


class SuggestionRequestSerializer(api.Serializer[Any]):
    style = api.ChoiceField(STYLES, required=False, help_text="By default, the team's own.")  # type: ignore[assignment]


class AdoptionSerializer(api.Serializer[Any]):
    revision = api.IntegerField(required=False, help_text="The suggestion's. If there is a newer one, 409.")


class SuggestedRobotSerializer(shapes.EntrantSerializer):
    id = api.IntegerField()


class SparringTrialSerializer(api.Serializer[Any]):
    scored = api.IntegerField()
    conceded = api.IntegerField()


class CoachFindingSerializer(api.Serializer[Any]):
    subject = api.CharField()
    text = api.CharField()
    before = SparringTrialSerializer(allow_null=True, help_text="The sparring result without this choice.")
    after = SparringTrialSerializer(allow_null=True, help_text="And with it.")


class SuggestionSerializer(api.Serializer[Any]):
    match = api.IntegerField(source="fixture_id")
    revision = api.IntegerField()
    style = api.ChoiceField(STYLES)  # type: ignore[assignment]
    robots = SuggestedRobotSerializer(many=True, source="lineup", help_text="In slot order.")
    findings = CoachFindingSerializer(many=True)
    trials = api.IntegerField(help_text="How many sparring trials were played. In Torqestra each is a round.")
    scouted = api.IntegerField(help_text="The opponent's lineups seen. With none, the starter set stood in.")
    made_at = api.DateTimeField()
    adopted = api.BooleanField(help_text="Your chosen lineup's drafts are as it suggests.")
    outdated = api.BooleanField(help_text="Your drafts have changed since, so it cannot be adopted.")


def _trial(score: Score | None) -> dict[str, int] | None:
    return None if score is None else {"scored": score.A, "conceded": score.B}


def _shown(bay: Bay, suggestion: Suggestion) -> Any:
    drafts = drafts_to_field(bay)
    derived = {
        "findings": [
            each._asdict() | {"before": _trial(each.before), "after": _trial(each.after)}
            for each in suggestion.reasons
        ],
        "adopted": suggestions.is_adopted(bay, suggestion, drafts),
        "outdated": suggestions.is_outdated(bay, suggestion, drafts),
    }
    return SuggestionSerializer(vars(suggestion) | derived).data


@open_to(Rule.OWNER)
class OwnSuggestion(Private):
    @operation("get_suggestion", SuggestionSerializer)
    def get(self, request: Request, team: int, match: int) -> Response:
        """The last one that you asked for."""
        bay, fixture = find_own_match(request, team, match)
        if suggestion := suggestions.suggestion_for(bay, fixture):
            return Response(_shown(bay, suggestion))
        raise NotFound("You have not asked the coach about this match.")

    @operation("ask_the_coach", SuggestionSerializer, SuggestionRequestSerializer, status=201, limited=True)
    def post(self, request: Request, team: int, match: int) -> Response:
        """Have the computer coach spar with your drafts. Nothing is changed or submitted."""
        bay, fixture = find_own_match(request, team, match)
        style = Style(read(request, SuggestionRequestSerializer).get("style", style_of(team)))
        return Response(_shown(bay, suggest_within_limit(request, bay, fixture, style)), status=201)


@open_to(Rule.OWNER)
class Adoption(Private):
    @operation("adopt_suggestion", SuggestionSerializer, AdoptionSerializer)
    def post(self, request: Request, team: int, match: int) -> Response:
        """Make it your drafts and your chosen lineup. Nothing is submitted."""
        bay, fixture = find_own_match(request, team, match)
        revision = read(request, AdoptionSerializer).get("revision")
        return Response(_shown(bay, suggestions.adopt(bay, fixture, revision=revision)))


urlpatterns = [
    path("matches/<id:match>/suggestion/", OwnSuggestion.as_view(), name="garage_suggestion"),
    path("matches/<id:match>/suggestion/adopt/", Adoption.as_view(), name="garage_adoption"),
]
