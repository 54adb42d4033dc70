from typing import Any

from django.db.models import QuerySet
from django.urls import path
from rest_framework import serializers as api
from rest_framework.request import Request
from rest_framework.response import Response

from engine.balance.study import USUAL_HUNT_BUDGET, Scope
from engine.registry import sport_named
from league.api.base import PagedList
from league.api.paging import PageQuery
from league.api.private import Private, operation, read, sport_field
from league.http.access import Rule, open_to
from league.http.lab import find_run
from league.lab.models import Run, RunStatus
from league.lab.playing import MOST_SEED
from league.lab.runs import all_runs, cancel_run, resume_run, start_run
from league.ledger.refusals import FieldChecks
from league.rulesets.offers import offer_named


class StudyScopeSerializer(api.Serializer[Any]):
    held_out = api.BooleanField(default=False, help_text="Play the suite again with held-out tactics.")
    hunt_budget = api.IntegerField(
        default=0, help_text=f"In matches: 0 for no hunt, usually {USUAL_HUNT_BUDGET}."
    )
    seed = api.IntegerField(default=0, min_value=0, max_value=MOST_SEED, help_text="The hunter's.")


class NewRunSerializer(StudyScopeSerializer):
    sport = sport_field()
    ruleset = api.CharField(required=False, help_text="A frozen or shipped one's name; else the default.")


class RunSerializer(api.Serializer[Run]):
    id = api.IntegerField()
    reference = api.CharField(help_text="What a comparison calls it.")
    sport = api.CharField()
    ruleset = api.CharField(source="ruleset_name")
    ruleset_hash = api.CharField(source="ruleset_digest")
    scope = StudyScopeSerializer()
    status = api.ChoiceField(RunStatus.choices, help_text="Only a complete run has a report.")
    interrupted = api.BooleanField(source="is_interrupted", help_text="Running, but nobody has it just now.")
    advice = api.CharField(allow_blank=True, help_text="What to do, if nothing is playing the lab's runs.")
    step = api.CharField(allow_blank=True, help_text="What is being played.")
    matches_done = api.IntegerField()
    matches_expected = api.IntegerField()
    flag_count = api.IntegerField(allow_null=True, help_text="Null until it is complete.")
    error = api.CharField(allow_blank=True, help_text="Why it failed.")
    created_at = api.DateTimeField()
    finished_at = api.DateTimeField(allow_null=True, help_text="When it was completed, cancelled or failed.")


@open_to(Rule.STAFF)
class Runs(Private, PagedList):
    serializer_class = RunSerializer
    page_key = None

    def get_queryset(self) -> QuerySet[Run]:
        return all_runs()

    @operation("list_runs", RunSerializer(many=True), query=PageQuery)
    def get(self, request: Request, *arguments: Any, **named: Any) -> Response:
        """Those that are kept, the latest first."""
        return self.list(request)

    @operation("start_run", RunSerializer, NewRunSerializer, status=202)
    def post(self, request: Request) -> Response:
        """Queue a study. If the same one is already queued or running, that run is returned."""
        given, checks = read(request, NewRunSerializer), FieldChecks()
        scope = Scope(given["held_out"], given["hunt_budget"], given["seed"])
        with checks.of("hunt_budget"):
            scope.check()
        with checks.of("sport"):
            sport = sport_named(given["sport"])
            with checks.of("ruleset"):
                rules = offer_named(sport.key, given.get("ruleset", sport.default_ruleset)).rules
        checks.finish()
        return Response(RunSerializer(start_run(sport, rules, scope)).data, status=202)


@open_to(Rule.STAFF)
class RunDetail(Private):
    @operation("get_run", RunSerializer)
    def get(self, request: Request, pk: int) -> Response:
        """Its status and progress."""
        return Response(RunSerializer(find_run(pk)).data)


@open_to(Rule.STAFF)
class Cancel(Private):
    @operation("cancel_run", RunSerializer)
    def post(self, request: Request, pk: int) -> Response:
        """Stop it, and keep what it has played."""
        return Response(RunSerializer(cancel_run(find_run(pk))).data)


@open_to(Rule.STAFF)
class Resume(Private):
    @operation("resume_run", RunSerializer)
    def post(self, request: Request, pk: int) -> Response:
        """Queue a cancelled or failed run again."""
        return Response(RunSerializer(resume_run(find_run(pk))).data)


urlpatterns = [
    path("runs/", Runs.as_view(), name="lab_runs"),
    path("runs/<id:pk>/", RunDetail.as_view(), name="lab_run"),
    path("runs/<id:pk>/cancel/", Cancel.as_view(), name="lab_cancel"),
    path("runs/<id:pk>/resume/", Resume.as_view(), name="lab_resume"),
]
