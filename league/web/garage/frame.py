"""What the garage's pages share."""

from collections.abc import Sequence
from typing import Any

from django.core.exceptions import NON_FIELD_ERRORS
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from engine.registry import sports
from engine.sport import Entrant
from league.garage.assessment import assess_robot
from league.garage.bay import Bay
from league.live.fixtures import waiting_for
from league.seasons.eligibility import division_label
from league.web.base import CONFLICT, with_any_wait


def show(
    request: HttpRequest, bay: Bay, name: str, context: dict[str, Any], *forms: BaseForm
) -> HttpResponse:
    """The status follows from what is wrong with its `forms`."""
    frame = {
        "bay": bay,
        "team_id": bay.team.pk,
        "sport": bay.sport,
        "words": bay.words,
        "plays_alone": bay.rules.lineup_size == 1,
        "sports": sports(),
        "in_sport": _in_sport(bay),
        "in_play": waiting_for(bay.team.pk),
    }
    response = render(request, f"pages/garage/{name}.html", frame | context, status=_status_of(*forms))
    return with_any_wait(response, *forms)


def go_to(bay: Bay, route: str, *arguments: int) -> HttpResponse:
    """An address that names a robot or a match needs no sport besides."""
    return redirect(reverse(route, args=[bay.team.pk, *arguments]) + ("" if arguments else _in_sport(bay)))


def _status_of(*forms: BaseForm) -> int:
    if any(form.has_error(NON_FIELD_ERRORS, CONFLICT) for form in forms):
        return 409
    return 400 if any(form.errors for form in forms) else 200


def cards(bay: Bay, robots: Sequence[Entrant], colour: str | None = None) -> list[dict[str, Any]]:
    """What `robot_card.html` shows of each."""
    display, found = bay.rules.display, []
    for robot in robots:
        is_sound = not bay.rules.tactics_problems(robot.tactics)
        card = {
            "robot": robot,
            "colour": colour or bay.team.colour,
            "portrait": display.portrait(robot.build),
            "parts": display.parts(robot.build),
            "plans": display.tactics(robot.tactics) if is_sound else {},
            "assessment": assess_robot(bay, robot),
            "division": division_label(bay.rules, bay.rules.division_of(robot.build)),
        }
        found.append(card)
    return found


def _in_sport(bay: Bay) -> str:
    return f"?sport={bay.sport.key}"
