"""Reads of designs. Approved ones are public; an application is for its owner and the moderators."""

from base64 import b64decode
from collections import defaultdict
from collections.abc import Iterable
from typing import cast

from django.db.models import Exists, F, OuterRef, QuerySet

from engine.canonical import Document, digest_of
from league.designs.events import DesignApproved
from league.designs.models import Application, ApprovedDesign
from league.ledger.events import decode
from league.ledger.models import LedgerEntry


def approved() -> QuerySet[ApprovedDesign]:
    """The latest first, each with its robot, its team's profile and its `approved_at`."""
    designs = ApprovedDesign.objects.select_related("robot__team__profile").order_by("-id")
    return designs.annotate(approved_at=F("entry__recorded_at"))


def latest_of_each_robot() -> QuerySet[ApprovedDesign]:
    later = ApprovedDesign.objects.filter(robot=OuterRef("robot"), id__gt=OuterRef("id"))
    return approved().filter(~Exists(later))


def design_of(robot_id: int, build: Document | None = None) -> ApprovedDesign | None:
    """The robot's latest, or the latest with that build."""
    own = approved().filter(robot_id=robot_id)
    return (own if build is None else own.filter(digest=digest_of(build))).first()


def designs_by_robot(robot_ids: Iterable[int]) -> defaultdict[int, list[ApprovedDesign]]:
    """The latest first."""
    found = defaultdict(list)
    for design in ApprovedDesign.objects.filter(robot_id__in=list(robot_ids)).order_by("-id"):
        found[design.robot_id].append(design)
    return found


def is_approved(robot_id: int, build: Document) -> bool:
    return ApprovedDesign.objects.filter(robot_id=robot_id, digest=digest_of(build)).exists()


def picture_of(design: ApprovedDesign) -> bytes:
    """Empty if it has none."""
    return b64decode(cast(DesignApproved, decode(LedgerEntry.objects.get(pk=design.entry_id))).picture)


def applications() -> QuerySet[Application]:
    """The oldest first. One lapses when its team changes hands."""
    current = Application.objects.filter(actor=F("robot__team__profile__owner"))
    return current.select_related("robot__team__profile").defer("picture").order_by("id")


def awaiting_a_moderator() -> QuerySet[Application]:
    return applications().filter(returned_at=None)
