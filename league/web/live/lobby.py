"""Setting up a pick-up game."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import path
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt

from engine.live import Live
from engine.sport import SIDES, Sport
from league.http.access import Rule
from league.http.limits import limit_rate
from league.http.live import sport_to_play
from league.live import pickup
from league.live.tasks import KEPT_FOR
from league.web.base import page_for, posted, refusals_on

_OCCUPANTS = ((pickup.ME, "Me"), (pickup.FRIEND, "A friend"), (pickup.COMPUTER, "Computer"))


class GameForm(forms.Form):
    def __init__(self, data: QueryDict | None, sport: Sport, live: Live) -> None:
        super().__init__(data)
        self.seats, nouns = live.seats, sport.nouns
        for seat in self.seats:
            usual = pickup.ME if seat is self.seats[0] else pickup.COMPUTER
            self._choose(seat.key, seat.label, _OCCUPANTS, usual)
        levels = [(each.value, ": ".join(filter(None, (each.label, each.effect)))) for each in live.levels]
        self._choose("level", "The computers’ level", levels, levels[len(levels) // 2][0])
        lengths = (("round", f"One {nouns.round}"), ("match", f"A whole {nouns.match}, as in the league"))
        self._choose("length", "Length", lengths, "round")

    def _choose(self, name: str, label: str, choices: Any, initial: str) -> None:
        self.fields[name] = forms.ChoiceField(
            label=label, choices=choices, initial=initial, widget=forms.RadioSelect
        )

    def teams(self) -> list[tuple[str, str, list[forms.BoundField]]]:
        return [
            (side, pickup.TEAM_NAMES[side], [self[seat.key] for seat in self.seats if seat.side == side])
            for side in SIDES
        ]


# No account acts here, so another site could forge nothing that it cannot ask the API for.
@csrf_exempt
@never_cache
@page_for(Rule.PUBLIC)
def lobby(request: HttpRequest) -> HttpResponse:
    sport = sport_to_play(request)
    _, live = pickup.rules_for(sport)
    form = GameForm(posted(request), sport, live)
    if form.is_valid():
        limit_rate(request, "new_games")
        given = form.cleaned_data
        with refusals_on(form):
            seats = {seat.key: given[seat.key] for seat in live.seats}
            ticket = pickup.start(sport, seats, level=given["level"], single_round=given["length"] == "round")
            return redirect("game_seat", ticket.game_id, ticket.key)
    context = {"sport": sport, "form": form, "kept_days": KEPT_FOR.days}
    return render(request, "pages/live/lobby.html", context, status=400 if form.errors else 200)


urlpatterns = [path("play/", lobby, name="play")]
