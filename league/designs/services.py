"""Entering a design, and a moderator's decision on it. Only an approval reaches the ledger."""

from base64 import b64encode
from collections.abc import Iterator
from uuid import UUID

from django.utils import timezone

from engine.canonical import Document
from engine.errors import Refused
from engine.sport import Entrant
from league.designs import pictures, queries
from league.designs.events import DesignApproved
from league.designs.models import Application, ApprovedDesign
from league.ledger.events import LedgerEvent
from league.ledger.log import THE_LEAGUE, Origin, commit, ledger_locked
from league.ledger.names import clean_paragraphs
from league.ledger.refusals import Conflict, FieldChecks, about_field
from league.rulesets.models import Ruleset
from league.rulesets.queries import rules_of
from league.teams.models import COACH, RobotIdentity

MAX_DESCRIPTION_LENGTH = 2000
MAX_REASON_LENGTH = 1000


def enter_design(
    robot: RobotIdentity,
    ruleset: Ruleset,
    build: object,
    description: str,
    picture: bytes | None,
    origin: Origin,
) -> Application:
    """In place of any that the robot has waiting or returned. With no picture, its last one is used again."""
    checks = FieldChecks()
    stored, description = _checked(checks, robot, ruleset, build, description)
    with checks.of("picture"):
        kept = pictures.reencoded(picture) if picture else last_picture(robot)
        checks.require("picture", kept, "a design needs a picture")
    checks.finish()
    # A decision takes the same lock, so none falls between these steps.
    with ledger_locked():
        own = queries.applications().filter(robot=robot)
        if origin.key and (repeated := own.filter(entry_key=origin.key).first()):
            return repeated
        if not RobotIdentity.objects.filter(pk=robot.pk, team__profile__owner=origin.actor).exists():
            raise Refused("only the team's owner can enter its designs")
        Application.objects.filter(robot=robot).delete()
        return Application.objects.create(
            account_id=UUID(origin.actor),
            actor=origin.actor,
            robot=robot,
            ruleset=ruleset,
            build=stored,
            description=description,
            picture=kept,
            entered_at=timezone.now(),
            entry_key=origin.key,
        )


def last_picture(robot: RobotIdentity) -> bytes:
    """That of its application, or else its latest approved one. Empty if it has had none."""
    if application := queries.applications().filter(robot=robot).defer(None).first():
        return bytes(application.picture)
    design = queries.approved().filter(robot=robot, has_picture=True).first()
    return queries.picture_of(design) if design else b""


def withdraw_design(robot: RobotIdentity) -> None:
    """Erases what is waiting or returned. Doing it again does nothing."""
    with ledger_locked():
        Application.objects.filter(robot=robot).delete()


def approve_design(application_id: int, origin: Origin) -> ApprovedDesign:
    def decide() -> Iterator[LedgerEvent]:
        entered = _undecided(application_id)
        yield _approval(
            entered.robot, entered.ruleset_id, entered.build, entered.description, bytes(entered.picture)
        )
        entered.delete()

    return ApprovedDesign.objects.get(entry=commit("approve_design", decide, origin)[0])


def return_design(application_id: int, reason: str, origin: Origin) -> None:
    with about_field("reason"):
        reason = clean_paragraphs("the reason", reason, limit=MAX_REASON_LENGTH)
    with ledger_locked():
        application = Application.objects.filter(pk=application_id)
        if not (origin.key and application.filter(return_key=origin.key).exists()):
            _undecided(application_id)
            application.update(returned_at=timezone.now(), reason=reason, return_key=origin.key)


def enter_and_approve(
    robot: RobotIdentity,
    ruleset: Ruleset,
    build: object,
    description: str,
    picture: bytes | None = None,
    *,
    origin: Origin = THE_LEAGUE,
) -> ApprovedDesign:
    """Both steps at once, with the same checks, for a team that the league itself sets up."""

    def decide() -> Iterator[LedgerEvent]:
        checks = FieldChecks()
        stored, cleaned = _checked(checks, robot, ruleset, build, description)
        with checks.of("picture"):
            kept = pictures.reencoded(picture) if picture else b""
        checks.finish()
        yield _approval(robot, ruleset.id, stored, cleaned, kept)

    return ApprovedDesign.objects.get(entry=commit("approve_design", decide, origin)[0])


def approve_starter(robot: RobotIdentity, ruleset: Ruleset, starter: Entrant) -> None:
    """For a coach. A starter design comes with the rules, so it leaves a moderator nothing to judge."""

    def decide() -> Iterator[LedgerEvent]:
        if not queries.is_approved(robot.id, starter.build):
            description = f"The starter design {starter.name}, as it comes with the rules."
            yield _approval(robot, ruleset.id, starter.build, description, b"", is_starter=True)

    commit("approve_starter", decide, Origin(COACH))


def _checked(
    checks: FieldChecks, robot: RobotIdentity, ruleset: Ruleset, build: object, description: str
) -> tuple[Document, str]:
    rules, stored = rules_of(ruleset.id), {}
    if robot.sport != ruleset.sport or not rules.moderated:
        raise Refused(f"the ruleset {ruleset.name!r} has no approval for {robot.name} to seek")
    with checks.of("build"):
        stored = rules.read_build(build)
        if problems := rules.appraise_build(stored).problems:
            raise Refused(*problems)
    with checks.of("description"):
        description = clean_paragraphs("the description", description, limit=MAX_DESCRIPTION_LENGTH)
    return stored, description


def _undecided(application_id: int) -> Application:
    if application := queries.awaiting_a_moderator().filter(pk=application_id).first():
        return application
    raise Conflict("this design has been decided, replaced or withdrawn since you opened it")


def _approval(
    robot: RobotIdentity,
    ruleset_id: int,
    build: Document,
    description: str,
    picture: bytes,
    *,
    is_starter: bool = False,
) -> DesignApproved:
    return DesignApproved(
        design_id=ApprovedDesign.next_id(),
        robot_id=robot.id,
        ruleset_id=ruleset_id,
        division=rules_of(ruleset_id).division_of(build),
        build=build,
        description=description,
        picture=b64encode(picture).decode(),
        is_starter=is_starter,
    )
