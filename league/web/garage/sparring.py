"""Setting up a sparring match, and watching it. The viewer's data is here too, as the API takes no cookie."""

from contextlib import suppress
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import path, reverse

from engine.errors import Refused
from league.garage import replays, scouting, sparring
from league.garage.assessment import assess_lineup
from league.garage.bay import Bay
from league.garage.designs import drafts_in
from league.garage.models import Spar
from league.http.access import Rule
from league.http.garage import find_bay, find_spar, find_spar_round, spar_within_limit
from league.web.base import page_for, posted, refusals_on
from league.web.garage.forms import SparringForm
from league.web.garage.frame import go_to, show
from league.web.replays import MomentQuery


@page_for(Rule.OWNER)
def set_up(request: HttpRequest, team: int) -> HttpResponse:
    bay = find_bay(request, team)
    wanted = request.POST.get("opponent") or request.GET.get("opponent") or ""
    opponents = _opponents(bay, wanted)
    # The menu's first may be of another division, which the starter set never is.
    usual = sparring.STARTERS if bay.rules.divisions else ""
    form = SparringForm(posted(request), bay, drafts_in(bay), opponent=wanted or usual)
    form.fields["opponent"].widget.choices = opponents
    if form.is_valid() and posted(request, "check") is None:
        given = form.cleaned_data
        with refusals_on(form):
            spar = spar_within_limit(request, bay, given["opponent"], form.robot_ids, given["side"])
            return go_to(bay, "garage_spar", spar.number)
    context = {
        "form": form,
        "together": assess_lineup(bay, [draft.design for draft in form.lineup]),
        "spars": sparring.spars_in(bay).filter(sport=bay.sport.key).defer("sides"),
        "most_kept": sparring.MOST_KEPT,
    }
    return show(request, bay, "sparring", context, form)


@page_for(Rule.OWNER, "GET HEAD")
def watch(request: HttpRequest, team: int, number: int) -> HttpResponse:
    (bay, spar), start = _find_in_its_sport(request, team, number), MomentQuery.read(request)
    find_spar_round(spar, start.get("round", 1))
    sport, names = bay.sport, replays.names_in(spar)
    statistics = replays.statistics_of(spar)
    if start.get("follow") not in statistics:
        start.pop("follow", None)
    context = {
        "spar": spar,
        "start": start,
        "names": names,
        "rounds": spar.rounds.defer("frames", "events").order_by("number"),
        "measures": [measure for measure in sport.statistics if measure.notable],
        "robots": [(robot, names[robot], values) for robot, values in statistics.items()],
    }
    return show(request, bay, "spar", context)


@page_for(Rule.OWNER, "GET HEAD")
def log(request: HttpRequest, team: int, number: int) -> HttpResponse:
    bay, spar = _find_in_its_sport(request, team, number)
    played = find_spar_round(spar, MomentQuery.read(request).get("round", 1))
    context = {
        "spar": spar,
        "round": played.number,
        "rounds": spar.rounds.order_by("number").values("number"),
        "lines": replays.commentary_of(spar, played),
    }
    return show(request, bay, "spar_log", context)


@page_for(Rule.OWNER, "GET HEAD")
def replay(request: HttpRequest, team: int, number: int) -> HttpResponse:
    spar = find_spar(find_bay(request, team), number)
    return JsonResponse(
        replays.replay_of(spar, lambda round: reverse("garage_spar_round", args=[team, number, round]))
    )


@page_for(Rule.OWNER, "GET HEAD")
def replay_round(request: HttpRequest, team: int, number: int, round: int) -> HttpResponse:
    return JsonResponse(replays.round_of(find_spar_round(find_spar(find_bay(request, team), number), round)))


def _find_in_its_sport(request: HttpRequest, team: int, number: int) -> tuple[Bay, Spar]:
    bay = find_bay(request, team)
    spar = find_spar(bay, number)
    return Bay.open(bay.account, bay.team, spar.sport), spar


def _opponents(bay: Bay, wanted: str) -> list[Any]:
    """The next opponent comes first. Scouting offers every other public lineup."""
    next_id = bay.next_match.seen_by_team(bay.team.pk).rival_id if bay.next_match else None
    latest = sorted(scouting.latest_lineups(bay.sport.key), key=lambda each: each[0].team_id != next_id)
    public = {reference: sparring.described(bay, own) for own, reference in latest}
    own = dict(sparring.own_opponents(bay))
    if wanted and wanted not in public | own:
        with suppress(Refused):
            public = {wanted: sparring.find_opponent(bay, wanted).description} | public
    groups = (("Seen in public", public), ("Your own", own))
    return [(label, list(members.items())) for label, members in groups if members]


urlpatterns = [
    path("sparring/", set_up, name="garage_sparring"),
    path("sparring/<id:number>/", watch, name="garage_spar"),
    path("sparring/<id:number>/log/", log, name="garage_spar_log"),
    path("sparring/<id:number>/replay/", replay, name="garage_spar_replay"),
    path("sparring/<id:number>/rounds/<id:round>/", replay_round, name="garage_spar_round"),
]
