"""A team's matches to come, and submitting a lineup for one."""

from typing import Any

from django.contrib import messages
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.urls import path

from league.garage import submissions
from league.garage.approvals import approvals_in
from league.garage.assessment import assess_for_match
from league.garage.bay import Bay, matches_of, matches_to_come, next_in_each_competition, open_matches
from league.garage.designs import Draft, chosen, drafts_in, drafts_to_field, eligible, in_the_division, picked
from league.http.access import Rule
from league.http.garage import find_bay, find_own_match
from league.http.parameters import Query, number
from league.http.writing import origin_of
from league.web.base import page_for, posted, refusals_on
from league.web.garage.design_form import TacticsForm
from league.web.garage.forms import SubmissionForm, reopen
from league.web.garage.frame import cards, go_to, show
from league.web.paging import page_of

_MATCHES_A_PAGE = 20


class RobotQuery(Query):
    robot = number("The robot to write tactics for.")


def next_up(bay: Bay, *, in_every_sport: bool = False) -> list[dict[str, Any]]:
    """What `next_match.html` shows: the next in each division."""
    matches = next_in_each_competition(bay.team.pk)
    matches = [each for each in matches if in_every_sport or each.season.sport == bay.sport.key]
    standings, coming = submissions.standings_for(bay, matches), []
    for match in matches:
        own = bay.for_match(match)
        shown = {"bay": own, "own": match.seen_by_team(bay.team.pk), "standing": standings[match.pk]}
        if standings[match.pk] == "yours":
            receipt = submissions.receipt_of(submissions.receipts_for(own, match)[0])
            shown["is_outdated"] = bool(submissions.changes_since(own, receipt, drafts_to_field(own)))
        coming.append(shown)
    return coming


@page_for(Rule.OWNER, "GET HEAD")
def matches(request: HttpRequest, team: int) -> HttpResponse:
    bay = find_bay(request, team)
    in_sport = Q(season__sport=bay.sport.key)
    to_come = page_of(request, matches_to_come(team).filter(in_sport), _MATCHES_A_PAGE)
    standings = submissions.standings_for(bay, list(to_come))
    still_open = set(open_matches(team).values_list("pk", flat=True))
    submitted = matches_of(team).filter(
        in_sport, pk__in=submissions.own_submissions(bay).values("fixture_id")
    )
    past = submitted.exclude(pk__in=matches_to_come(team).values("pk")).order_by("-starts_at", "-pk")
    context = {
        "page": to_come,
        "rows": [(each.seen_by_team(team), standings[each.pk], each.pk in still_open) for each in to_come],
        "past": (earlier := page_of(request, past, name="past")),
        "past_rows": [each.seen_by_team(team) for each in earlier],
    }
    return show(request, bay, "matches", context)


@page_for(Rule.OWNER)
def submit(request: HttpRequest, team: int, match: int) -> HttpResponse:
    bay, fixture = find_own_match(request, team, match)
    drafts = drafts_to_field(bay)
    seen = submissions.state_seen(bay, fixture, drafts)
    form: SubmissionForm | TacticsForm
    if alone := _playing_alone(request, bay, drafts):
        form, lineup = TacticsForm(posted(request), bay, alone, seen=seen), [alone]
    else:
        form = SubmissionForm(posted(request), bay, in_the_division(bay, drafts), seen=seen)
        form.is_valid()
        lineup = form.lineup
    if form.is_valid() and posted(request, "check") is None:
        with refusals_on(form):
            submissions.submit_drafts(
                bay,
                fixture,
                [draft.robot.id for draft in lineup],
                origin_of(request),
                seen=form.cleaned_data["seen"],
                tactics=[form.trial.tactics] if isinstance(form, TacticsForm) else None,
            )
            messages.success(request, f"Your {bay.words.submission} is submitted and sealed.")
            return go_to(bay, "garage_match", match)
        reopen(form, seen=seen)
    own = submissions.receipts_for(bay, fixture)
    latest = next(map(submissions.receipt_of, own[:1]), None)
    receipt = latest if latest and latest.stands else None
    is_open = open_matches(team).filter(pk=match).exists()
    context = {
        "own": fixture.seen_by_team(team),
        "match": fixture,
        "is_open": is_open,
        "standing": submissions.standings_for(bay, [fixture])[match],
        "otherwise": submissions.without_a_submission(bay, fixture),
        "receipt": receipt,
        "sealed_cards": cards(bay, receipt.robots if receipt else ()),
        "changes": submissions.changes_since(bay, receipt, drafts) if receipt and is_open else (),
        "replaced": page_of(request, own[1:] if receipt else own),
        "form": form,
        "cards": cards(bay, [draft.design for draft in lineup]),
        "together": assess_for_match(bay, lineup),
        "has_robots": bool(drafts),
    }
    if alone:
        context |= {
            "alone": alone,
            "candidates": in_the_division(bay, drafts).values(),
            "is_eligible": alone.robot.id in eligible(bay, drafts),
            "approval": approvals_in(bay, drafts_in(bay)).get(alone.robot.id),
        }
    return show(request, bay, "match", context, form)


def _playing_alone(request: HttpRequest, bay: Bay, drafts: dict[int, Draft]) -> Draft | None:
    """The robot that the page is about, where a lineup is one robot and the team has any for the match."""
    if bay.rules.lineup_size != 1:
        return None
    if wanted := RobotQuery.read(request).get("robot"):
        return picked(drafts, [wanted])[0]
    return next(iter(chosen(bay, drafts)), None)


urlpatterns = [
    path("matches/", matches, name="garage_matches"),
    path("matches/<id:match>/", submit, name="garage_match"),
]
