"""A team's matches to come, and submitting a lineup for one."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.urls import path

from league.garage import submissions
from league.garage.assessment import assess_lineup
from league.garage.bay import Bay, matches_of, matches_to_come, open_matches
from league.garage.designs import drafts_in
from league.http.access import Rule
from league.http.garage import find_bay, find_own_match
from league.http.writing import origin_of
from league.web.base import page_for, refusals_on
from league.web.garage.forms import SubmissionForm, reopen
from league.web.garage.frame import cards, go_to, posted, show, status_of
from league.web.paging import page_of

_MATCHES_A_PAGE = 20


def next_up(bay: Bay) -> dict[str, Any] | None:
    """What `next_match.html` shows."""
    if (match := bay.next_match) is None:
        return None
    standing = submissions.standings_for(bay, [match])[match.pk]
    shown: dict[str, Any] = {"own": match.seen_by_team(bay.team.pk), "standing": standing}
    if standing == "yours":
        receipt = submissions.receipt_of(submissions.receipts_for(bay, match)[0])
        shown["is_outdated"] = bool(submissions.changes_since(bay, receipt, drafts_in(bay)))
    return shown


@page_for(Rule.OWNER, "GET HEAD")
def matches(request: HttpRequest, team: int) -> HttpResponse:
    bay = find_bay(request, team)
    to_come = page_of(request, matches_to_come(team), _MATCHES_A_PAGE)
    standings = submissions.standings_for(bay, list(to_come))
    still_open = set(open_matches(team).values_list("pk", flat=True))
    submitted = matches_of(team).filter(pk__in=submissions.own_submissions(bay).values("fixture_id"))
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
    drafts = drafts_in(bay)
    seen = submissions.state_seen(bay, fixture, drafts)
    form = SubmissionForm(posted(request), bay, drafts, seen=seen)
    if form.is_valid() and posted(request, "check") is None:
        with refusals_on(form):
            origin = origin_of(request)
            submissions.submit_drafts(bay, fixture, form.robot_ids, origin, seen=form.cleaned_data["seen"])
            messages.success(request, "Your lineup is submitted and sealed.")
            return go_to(bay, "garage_match", match)
        reopen(form, seen=seen)
    own = submissions.receipts_for(bay, fixture)
    latest = next(map(submissions.receipt_of, own[:1]), None)
    receipt = latest if latest and latest.stands else None
    is_open = open_matches(team).filter(pk=match).exists()
    designs = [draft.design for draft in form.lineup]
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
        "cards": cards(bay, designs),
        "together": assess_lineup(bay, designs),
    }
    return show(request, bay, "match", context, status=status_of(form))


urlpatterns = [
    path("matches/", matches, name="garage_matches"),
    path("matches/<id:match>/", submit, name="garage_match"),
]
