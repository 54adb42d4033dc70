"""Starting, editing, deleting and freezing drafts."""

from typing import Any

from django.urls import path
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as api
from rest_framework.request import Request
from rest_framework.response import Response

from engine.errors import Rejected
from engine.registry import sport_named
from league.api.private import Private, operation, read, sport_field, sport_in
from league.api.rulesets import RulesetChangeSerializer, RulesetSerializer
from league.desk.drafts import (
    changes_from_parent,
    delete_draft,
    draft_rules,
    open_drafts,
    save_draft,
    start_draft,
)
from league.desk.freezing import freeze_draft
from league.desk.models import RulesetDraft
from league.desk.uploads import rules_in
from league.http.access import Rule, open_to
from league.http.desk import find_draft
from league.http.writing import origin_of
from league.ledger.refusals import Conflict, FieldChecks, Invalid
from league.rulesets.offers import offer_named

_DOCUMENT = "A whole ruleset, as in a JSON file. Its `name` is part of its hash."


class RulesetDraftSerializer(api.Serializer[RulesetDraft]):
    id = api.IntegerField()
    sport = api.CharField()
    name = api.CharField()
    digest = api.CharField()
    revision = api.IntegerField()
    saved_at = api.DateTimeField()
    frozen_as = api.IntegerField(
        source="frozen_as_id", allow_null=True, help_text="The ruleset that it became."
    )

    def get_fields(self) -> dict[str, Any]:
        # A serializer has a `parent` of its own, so this one cannot be declared like the rest.
        return super().get_fields() | {
            "parent": api.CharField(help_text="A frozen or shipped ruleset's name.")
        }


class RulesetDraftsSerializer(api.Serializer[Any]):
    rows = RulesetDraftSerializer(many=True)


class RulesetDraftDetailSerializer(RulesetDraftSerializer):
    document = api.DictField(help_text=_DOCUMENT)
    changes = api.SerializerMethodField(help_text="From its parent.")

    @extend_schema_field(RulesetChangeSerializer(many=True))
    def get_changes(self, draft: RulesetDraft) -> Any:
        return RulesetChangeSerializer(changes_from_parent(draft), many=True).data


class NewRulesetDraftSerializer(api.Serializer[Any]):
    sport = sport_field()
    name = api.CharField(default="", allow_blank=True, help_text="By default, a free one is made up.")
    file = api.FileField(
        required=False,
        allow_empty_file=True,
        help_text="To take the values from: TOML or JSON, as a form upload.",
    )

    def get_fields(self) -> dict[str, Any]:
        parent = api.CharField(
            required=False, help_text="A frozen or shipped ruleset's name; the default one."
        )
        return super().get_fields() | {"parent": parent}


class RulesetDocumentSerializer(api.Serializer[Any]):
    document = api.JSONField(help_text=_DOCUMENT)


class RulesetEditSerializer(RulesetDocumentSerializer):
    revision = api.IntegerField(help_text="That of the draft as you last saw it.")


class RulesetCheckSerializer(api.Serializer[Any]):
    problems = api.ListField(child=api.CharField())
    digest = api.CharField(allow_null=True, help_text="Null if there are problems.")
    changes = RulesetChangeSerializer(many=True)


class RulesetFreezingSerializer(api.Serializer[Any]):
    run = api.IntegerField(
        min_value=1, max_value=2**31 - 1, help_text="A complete run of the draft as it is."
    )
    why = api.CharField(help_text="For the public change log.")
    despite = api.CharField(default="", allow_blank=True, help_text="Needed if the report raises any flag.")


@open_to(Rule.STAFF)
class Drafts(Private):
    @operation("list_ruleset_drafts", RulesetDraftsSerializer)
    def get(self, request: Request) -> Response:
        """Those that are not frozen, the last saved first."""
        return Response(RulesetDraftsSerializer({"rows": open_drafts().defer("document")}).data)

    @operation("start_ruleset_draft", RulesetDraftDetailSerializer, NewRulesetDraftSerializer, status=201)
    def post(self, request: Request) -> Response:
        """Copy a ruleset or a file to a draft."""
        origin, given, checks = origin_of(request), read(request, NewRulesetDraftSerializer), FieldChecks()
        sport = sport_in(given)
        with checks.of("parent"):
            parent = offer_named(sport.key, given.get("parent", sport.default_ruleset))
        with checks.of("file"):
            rules = rules_in(sport, given["file"]) if "file" in given else None
        checks.finish()
        draft = start_draft(parent, origin, name=given["name"], rules=rules)
        return Response(RulesetDraftDetailSerializer(draft).data, status=201)


@open_to(Rule.STAFF)
class Draft(Private):
    @operation("get_ruleset_draft", RulesetDraftDetailSerializer)
    def get(self, request: Request, pk: int) -> Response:
        """A draft, with all its values."""
        return Response(RulesetDraftDetailSerializer(find_draft(pk)).data)

    @operation("save_ruleset_draft", RulesetDraftDetailSerializer, RulesetEditSerializer)
    def put(self, request: Request, pk: int) -> Response:
        """Replace its values. It answers 409 if someone else has saved it since `revision`."""
        draft, given = find_draft(pk), read(request, RulesetEditSerializer)
        try:
            draft = save_draft(draft, given["document"], revision=given["revision"])
        except Conflict:
            raise
        except Rejected as rejection:
            raise Invalid({"document": rejection.problems}) from None
        return Response(RulesetDraftDetailSerializer(draft).data)

    @operation("delete_ruleset_draft", None, status=204)
    def delete(self, request: Request, pk: int) -> Response:
        """Its runs stay in the lab."""
        delete_draft(find_draft(pk))
        return Response(status=204)


@open_to(Rule.STAFF)
class Check(Private):
    @operation("check_ruleset_draft", RulesetCheckSerializer, RulesetDocumentSerializer)
    def post(self, request: Request, pk: int) -> Response:
        """The problems of these values, or their changes from the parent. It saves nothing."""
        draft, given = find_draft(pk), read(request, RulesetDocumentSerializer)
        try:
            rules = draft_rules(sport_named(draft.sport), given["document"])
        except Rejected as rejection:
            return Response({"problems": rejection.problems, "digest": None, "changes": []})
        verdict = {"problems": [], "digest": rules.digest, "changes": changes_from_parent(draft, rules)}
        return Response(RulesetCheckSerializer(verdict).data)


@open_to(Rule.STAFF)
class Freeze(Private):
    @operation("freeze_ruleset_draft", RulesetSerializer, RulesetFreezingSerializer, status=201)
    def post(self, request: Request, pk: int) -> Response:
        """Freeze it on a run's report. It answers 409 if the draft has changed since that run."""
        origin, draft, given = origin_of(request), find_draft(pk), read(request, RulesetFreezingSerializer)
        ruleset = freeze_draft(draft, given["run"], given["why"], given["despite"], origin)
        return Response(RulesetSerializer(ruleset).data, status=201)


urlpatterns = [
    path("drafts/", Drafts.as_view(), name="desk_drafts"),
    path("drafts/<id:pk>/", Draft.as_view(), name="desk_draft"),
    path("drafts/<id:pk>/check/", Check.as_view(), name="desk_check"),
    path("drafts/<id:pk>/freeze/", Freeze.as_view(), name="desk_freeze"),
]
