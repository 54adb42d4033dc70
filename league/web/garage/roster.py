"""The way in: an owner's teams, and each one's roster, chosen lineup and next match."""

from itertools import zip_longest
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path

from engine.registry import sports
from league.accounts.queries import teams_of
from league.garage.approvals import approvals_in
from league.garage.assessment import assess_lineup
from league.garage.bay import Bay
from league.garage.designs import chosen, drafts_in, selection_in
from league.garage.drafts import choose_lineup
from league.garage.roster import register_robots, suggested_names
from league.http.access import Rule, account_of
from league.http.garage import find_bay
from league.http.writing import origin_of
from league.live.fixtures import waiting_for
from league.web.base import page_for, posted, refusals_on
from league.web.garage.forms import NamesForm, RobotForm, SelectionForm, reopen
from league.web.garage.frame import cards, go_to, show
from league.web.garage.matches import next_up


@page_for(Rule.SIGNED_IN, "GET HEAD")
def teams(request: HttpRequest) -> HttpResponse:
    account = account_of(request)
    bays = [Bay.open(account, team) for team in teams_of(account)]
    rows = [(bay, next_up(bay, in_every_sport=True), waiting_for(bay.team.pk)) for bay in bays]
    context = {"bays": rows, "sports": sports()}
    return render(request, "pages/garage/teams.html", context)


@page_for(Rule.OWNER)
def roster(request: HttpRequest, team: int) -> HttpResponse:
    bay = find_bay(request, team)
    drafts, revision = drafts_in(bay), selection_in(bay).revision
    starters = NamesForm(posted(request, "start"), bay, suggested_names(bay))
    newcomer = RobotForm(posted(request, "register"), bay)
    slots = SelectionForm(
        posted(request, "choose") or posted(request, "check"), bay, drafts, revision=revision
    )
    if starters.is_valid():
        with refusals_on(starters):
            register_robots(bay, starters.cleaned_data, origin_of(request))
            messages.success(request, _first_steps(bay))
            return go_to(bay, "garage_team")
    if newcomer.is_valid():
        with refusals_on(newcomer):
            (robot,) = register_robots(bay, newcomer.cleaned_data, origin_of(request))
            return go_to(bay, "garage_robot", robot.id)
    if slots.is_valid() and posted(request, "choose"):
        with refusals_on(slots):
            choose_lineup(bay, slots.robot_ids, revision=slots.cleaned_data["revision"])
            messages.success(request, "The lineup is saved. Saving does not submit it.")
            return go_to(bay, "garage_team")
        reopen(slots, revision=revision)
    # One that plays alone is picked for each match.
    lineup = chosen(bay, drafts) if bay.rules.lineup_size > 1 else []
    places = {draft.robot.id: slot for slot, draft in enumerate(lineup, 1)}
    shown = cards(bay, [draft.design for draft in drafts.values()])
    on_offer = cards(bay, bay.rules.starters[len(drafts) : bay.rules.lineup_size])
    approvals = approvals_in(bay, drafts)
    robots: list[dict[str, Any]] = [
        card | {"id": pk, "slot": places.get(pk), "approval": approvals.get(pk)}
        for pk, card in zip(drafts, shown, strict=True)
    ]
    context = {
        "robots": sorted(robots, key=lambda card: card["slot"] or len(robots) + 1),
        "free_places": max(0, bay.rules.roster_size - len(drafts)),
        "starter_fields": list(zip_longest(starters, on_offer[: len(starters.fields)])),
        "starters": starters,
        "newcomer": newcomer,
        "form": slots,
        "together": assess_lineup(bay, [draft.design for draft in slots.lineup]),
        "coming": next_up(bay),
    }
    return show(request, bay, "roster", context, starters, newcomer, slots)


def _first_steps(bay: Bay) -> str:
    if bay.rules.moderated:
        return (
            f"Registered. Open a {bay.words.robot} to settle its {bay.words.build} and enter it for approval."
        )
    return f"Your {bay.words.robots} are registered. Submit them as they are, or change them first."


urlpatterns = [path("", roster, name="garage_team")]
