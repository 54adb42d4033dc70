"""What the designs' pages and API routes share."""

from typing import Any

from django.db.models import QuerySet
from django.http import HttpResponse
from rest_framework.exceptions import NotFound

from league.designs import pictures, queries
from league.designs.models import Application, ApprovedDesign
from league.garage.approvals import Approval, approvals_in, enter_draft
from league.garage.bay import Bay
from league.garage.designs import drafts_in
from league.http.garage import DivisionQuery, find_own_robot
from league.http.limits import limit_rate
from league.http.lookups import find
from league.http.parameters import number
from league.http.writing import origin_of

_FILTERS = {"sport": "robot__sport", "division": "division", "team": "robot__team", "robot": "robot"}


class DesignQuery(DivisionQuery):
    team = number("A team's ID.")
    robot = number("A robot's ID.")


def narrowed(request: Any, designs: QuerySet[ApprovedDesign]) -> QuerySet[ApprovedDesign]:
    return designs.filter(**{_FILTERS[name]: value for name, value in DesignQuery.read(request).items()})


def find_design(pk: int) -> ApprovedDesign:
    return find(queries.approved(), "approved design", pk)


def find_application(pk: int) -> Application:
    if application := queries.awaiting_a_moderator().filter(pk=pk).first():
        return application
    raise NotFound(f"No design {pk} is waiting. It may have been decided, replaced or withdrawn.")


def find_approval(request: Any, team: int, robot: int) -> tuple[Bay, Approval]:
    bay, _ = find_own_robot(request, team, robot)
    if approval := approvals_in(bay, drafts_in(bay)).get(robot):
        return bay, approval
    raise NotFound(f"{bay.sport.name} has no moderators, so there is no design to enter.")


def enter_within_limit(
    request: Any, bay: Bay, approval: Approval, description: str, picture: bytes | None, seen: str | None
) -> None:
    """A repeated request uses none of the allowance."""
    origin, entered = origin_of(request), approval.application
    if not (origin.key and entered and entered.entry_key == origin.key):
        limit_rate(request, "pictures", holder=bay.account.actor)
        enter_draft(bay, approval.draft.robot, description, picture, origin, seen=seen)


def picture_reply(content: bytes | memoryview) -> HttpResponse:
    if not content:
        raise NotFound("This design has no picture.")
    return HttpResponse(bytes(content), content_type=pictures.MEDIA_TYPE)


def public_picture(pk: int) -> HttpResponse:
    response = picture_reply(queries.picture_of(find_design(pk)))
    # Not for ever: another league at this address may number another design the same.
    response["Cache-Control"] = "public, max-age=3600"
    return response
