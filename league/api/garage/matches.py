"""A team's matches, and submitting a lineup for one."""

from collections.abc import Sequence
from typing import Any

from django.urls import path
from rest_framework import serializers as api
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.garage import shapes
from league.api.private import Private, operation, read
from league.garage import submissions
from league.garage.bay import Bay, matches_to_come, open_matches
from league.garage.designs import drafts_to_field
from league.http.access import Rule, open_to
from league.http.garage import find_bay, find_own_match
from league.http.writing import origin_of
from league.seasons.models import FixtureState, FixtureStatus

_MOST_RECEIPTS = 20


class OwnMatchSerializer(api.Serializer[Any]):
    id = api.IntegerField()
    season = api.IntegerField()
    sport = api.CharField()
    division = api.CharField(allow_blank=True)
    week = api.IntegerField()
    rival_id = api.IntegerField()
    rival = api.CharField()
    status = api.ChoiceField(FixtureStatus.choices)
    locks_at = api.DateTimeField(allow_null=True, help_text="Null while it is postponed.")
    takes_lineups = api.BooleanField()
    submission = api.CharField(help_text="Whose counts: `none`, `yours`, `earlier_owner` or `coach`.")


class OwnMatchesSerializer(api.Serializer[Any]):
    rows = OwnMatchSerializer(many=True)


class OwnMatchDetailSerializer(OwnMatchSerializer):
    receipts = shapes.ReceiptSerializer(many=True, help_text=f"Your last {_MOST_RECEIPTS}, latest first.")
    changes = shapes.texts(help_text="How your drafts differ from your submission, if it stands.")
    otherwise = api.CharField(allow_null=True, help_text="What happens, while there is no submission.")
    seen = api.CharField(help_text="Stands for your drafts and your submission as they are now.")


class SubmissionSerializer(api.Serializer[Any]):
    robots = shapes.robot_ids("In slot order. By default, the chosen lineup.")
    tactics = api.ListField(
        child=api.JSONField(),
        required=False,
        max_length=50,
        help_text="One for each slot, saved to its draft.",
    )
    seen = api.CharField(required=False, help_text="From the match. If anything has changed since, 409.")


def _rows(bay: Bay, matches: Sequence[FixtureState]) -> list[dict[str, Any]]:
    standings = submissions.standings_for(bay, matches)
    still_open = set(open_matches(bay.team.pk).values_list("pk", flat=True))
    return [
        {
            "id": match.pk,
            "season": match.season_id,
            "sport": match.season.sport,
            "division": match.season.terms.division,
            "week": match.week,
            "rival_id": match.seen_by_team(bay.team.pk).rival_id,
            "rival": match.seen_by_team(bay.team.pk).rival,
            "status": match.status,
            "locks_at": None if match.status == FixtureStatus.POSTPONED else match.locks_at,
            "takes_lineups": match.pk in still_open,
            "submission": standings[match.pk],
        }
        for match in matches
    ]


@open_to(Rule.OWNER)
class OwnMatches(Private):
    @operation("list_own_matches", OwnMatchesSerializer)
    def get(self, request: Request, team: int) -> Response:
        """Those still to be decided, the soonest first."""
        rows = _rows(find_bay(request, team), list(matches_to_come(team)))
        return Response(OwnMatchesSerializer({"rows": rows}).data)


@open_to(Rule.OWNER)
class OwnMatch(Private):
    @operation("get_own_match", OwnMatchDetailSerializer)
    def get(self, request: Request, team: int, match: int) -> Response:
        """Where the team's lineup stands, with your receipts."""
        bay, fixture = find_own_match(request, team, match)
        (row,), drafts = _rows(bay, [fixture]), drafts_to_field(bay)
        receipts = list(map(submissions.receipt_of, submissions.receipts_for(bay, fixture)[:_MOST_RECEIPTS]))
        is_lacking = fixture.is_open and row["submission"] == "none"
        row |= {
            "receipts": receipts,
            "changes": submissions.changes_since(bay, receipts[0], drafts)
            if row["submission"] == "yours"
            else [],
            "otherwise": submissions.without_a_submission(bay, fixture) if is_lacking else None,
            "seen": submissions.state_seen(bay, fixture, drafts),
        }
        return Response(OwnMatchDetailSerializer(row).data)


@open_to(Rule.OWNER)
class Submission(Private):
    @operation("submit_lineup", shapes.ReceiptSerializer, SubmissionSerializer, status=201)
    def post(self, request: Request, team: int, match: int) -> Response:
        """Seal the robots' drafts for this match, in place of any earlier submission.

        In a moderated sport, a robot whose draft is not approved plays with its latest approved build.
        """
        bay, fixture = find_own_match(request, team, match)
        given, origin = read(request, SubmissionSerializer), origin_of(request)
        receipt = submissions.submit_drafts(
            bay, fixture, given.get("robots"), origin, seen=given.get("seen"), tactics=given.get("tactics")
        )
        return Response(shapes.ReceiptSerializer(receipt).data, status=201)


urlpatterns = [
    path("matches/", OwnMatches.as_view(), name="garage_matches"),
    path("matches/<id:match>/", OwnMatch.as_view(), name="garage_match"),
    path("matches/<id:match>/lineup/", Submission.as_view(), name="garage_submission"),
]
