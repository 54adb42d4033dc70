"""Finding out what a draft does."""

from typing import Any

from django.urls import path
from rest_framework import serializers as api
from rest_framework.request import Request
from rest_framework.response import Response

from engine.balance.study import Scope
from engine.registry import sport_named
from league.api.lab.runs import StudyScopeSerializer
from league.api.private import Private, operation, read
from league.desk.drills import MOST_TICKS, rulebook_verdicts, run_own_drills
from league.desk.freezing import DraftRun, runs_of_draft
from league.desk.impact import impact_of
from league.desk.uploads import value_in
from league.http.access import Rule, open_to
from league.http.desk import find_draft
from league.lab.runs import start_run
from league.ledger.refusals import FieldChecks


def _sentences(help_text: str | None = None) -> api.ListField:
    return api.ListField(child=api.CharField(), help_text=help_text)


class IllegalRobotSerializer(api.Serializer[Any]):
    id = api.IntegerField()
    name = api.CharField()
    team_id = api.IntegerField()
    team = api.CharField()
    problems = _sentences()


class IllegalLineupSerializer(api.Serializer[Any]):
    team_id = api.IntegerField()
    team = api.CharField()
    match = api.IntegerField(source="match_id")
    problems = _sentences()


class IllegalCompositionSerializer(api.Serializer[Any]):
    name = api.CharField()
    problems = _sentences()


class RulesetImpactSerializer(api.Serializer[Any]):
    robots = IllegalRobotSerializer(many=True)
    robots_checked = api.IntegerField()
    lineups = IllegalLineupSerializer(many=True)
    lineups_checked = api.IntegerField()
    compositions = IllegalCompositionSerializer(many=True)
    compositions_checked = api.IntegerField()


class DrillVerdictSerializer(api.Serializer[Any]):
    name = api.CharField()
    differences = _sentences("From what the drill expects.")
    as_parent = api.BooleanField(help_text="Whether the parent gives the same differences.")


class DrillVerdictsSerializer(api.Serializer[Any]):
    rows = DrillVerdictSerializer(many=True)


class OwnDrillsSerializer(api.Serializer[Any]):
    drills = api.JSONField(required=False, help_text=f"One drill or a list, of {MOST_TICKS:,} ticks at most.")
    file = api.FileField(required=False, allow_empty_file=True, help_text="TOML or JSON, as a form upload.")


class DrillResultSerializer(api.Serializer[Any]):
    name = api.CharField()
    differences = _sentences("From what the drill expects.")
    ticks = api.IntegerField()
    score = api.DictField(child=api.IntegerField())
    events = api.ListField(child=api.DictField())
    last_frame = api.DictField()


class DrillResultsSerializer(api.Serializer[Any]):
    rows = DrillResultSerializer(many=True)


class DraftRunSerializer(api.Serializer[DraftRun]):
    id = api.IntegerField(source="run.pk", help_text="For the lab's routes.")
    status = api.CharField(source="run.status")
    matches_done = api.IntegerField(source="run.matches_done")
    matches_expected = api.IntegerField(source="run.matches_expected")
    flag_count = api.IntegerField(source="run.flag_count", allow_null=True)
    stale = api.BooleanField(
        source="is_stale", help_text="The draft has changed since, so it is no evidence."
    )


class DraftRunsSerializer(api.Serializer[Any]):
    rows = DraftRunSerializer(many=True)


@open_to(Rule.STAFF)
class Impact(Private):
    @operation("get_ruleset_draft_impact", RulesetImpactSerializer)
    def get(self, request: Request, pk: int) -> Response:
        """The robots and lineups, as last fielded, and the lab's compositions that it would make illegal."""
        draft = find_draft(pk)
        return Response(RulesetImpactSerializer(impact_of(draft.sport, draft.rules)).data)


@open_to(Rule.STAFF)
class Drills(Private):
    @operation("run_rulebook_drills", DrillVerdictsSerializer)
    def get(self, request: Request, pk: int) -> Response:
        """The rulebook's drills under the draft."""
        return Response(DrillVerdictsSerializer({"rows": rulebook_verdicts(find_draft(pk))}).data)

    @operation("run_own_drills", DrillResultsSerializer, OwnDrillsSerializer)
    def post(self, request: Request, pk: int) -> Response:
        """Your own drills under the draft, whichever ruleset they name."""
        draft, given, checks = find_draft(pk), read(request, OwnDrillsSerializer), FieldChecks()
        checks.require("drills", len(given) == 1, "send either `drills` or `file`")
        checks.finish()
        with checks.of(*given):
            reports = run_own_drills(draft, value_in(given["file"]) if "file" in given else given["drills"])
        checks.finish()
        rows = [
            each.round
            | {"name": each.name, "differences": each.failures, "last_frame": each.round["frames"][-1]}
            for each in reports
        ]
        return Response(DrillResultsSerializer({"rows": rows}).data)


@open_to(Rule.STAFF)
class Runs(Private):
    @operation("list_ruleset_draft_runs", DraftRunsSerializer)
    def get(self, request: Request, pk: int) -> Response:
        """The lab's runs of the draft, the latest first."""
        return Response(DraftRunsSerializer({"rows": runs_of_draft(find_draft(pk))}).data)

    @operation("run_ruleset_draft", DraftRunSerializer, StudyScopeSerializer, status=202)
    def post(self, request: Request, pk: int) -> Response:
        """Queue the suite on the draft as it is."""
        draft, scope = find_draft(pk), Scope(**read(request, StudyScopeSerializer))
        run = start_run(sport_named(draft.sport), draft.rules, scope)
        return Response(DraftRunSerializer(DraftRun(run, is_stale=False)).data, status=202)


urlpatterns = [
    path("drafts/<id:pk>/impact/", Impact.as_view(), name="desk_impact"),
    path("drafts/<id:pk>/drills/", Drills.as_view(), name="desk_drills"),
    path("drafts/<id:pk>/runs/", Runs.as_view(), name="desk_runs"),
]
