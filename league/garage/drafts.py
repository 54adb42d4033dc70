"""Saving, copying and discarding versions, and choosing who plays. None of it reaches the ledger."""

from collections.abc import Sequence

from django.utils import timezone

from engine.canonical import Document
from engine.errors import Refused
from league.garage.bay import Bay
from league.garage.designs import drafts_in, drafts_to_field, find_design, picked, selection_in, versions_of
from league.garage.models import SavedVersion
from league.garage.wording import counted
from league.ledger.names import clean_text
from league.ledger.refusals import Conflict, FieldChecks, Invalid, about_field
from league.teams.models import RobotIdentity

MOST_UNNAMED_VERSIONS = 50
MOST_NAMED_VERSIONS = 50


def read_design(bay: Bay, build: object, tactics: object) -> tuple[Document, Document]:
    """The stored forms, legal or not."""
    checks = FieldChecks()
    with checks.of("build"):
        stored_build = bay.rules.read_build(build)
    with checks.of("tactics"):
        stored_tactics = bay.rules.read_tactics(tactics)
    checks.finish()
    return stored_build, stored_tactics


def save_draft(
    bay: Bay,
    robot: RobotIdentity,
    build: object,
    tactics: object,
    *,
    revision: int | None = None,
    label: str = "",
    source: str = "",
    key: str = "",
) -> SavedVersion:
    """Add a version, unless it is the draft already. `revision` is that of the draft that was edited."""
    build, tactics = read_design(bay, build, tactics)
    versions = versions_of(bay, robot)
    with bay.alone():
        if key and (repeated := versions.filter(command_key=key).first()):
            return repeated
        latest = versions.first()
        number = latest.number if latest else 0
        if latest and (latest.build, latest.tactics) == (build, tactics):
            if not label or not latest.label or label == latest.label:
                return name_version(bay, latest, label) if label else latest
        elif revision not in (None, number):
            raise Conflict(f"{robot.name} has been saved elsewhere since you opened it, as version {number}")
        version = SavedVersion.objects.create(
            account=bay.account,
            robot=robot,
            number=number + 1,
            label=_cleaned_label(bay, robot, label, number + 1),
            source=source,
            build=build,
            tactics=tactics,
            saved_at=timezone.now(),
            command_key=key,
        )
        oldest = versions.filter(label="").values_list("pk", flat=True)[MOST_UNNAMED_VERSIONS:]
        versions.filter(pk__in=list(oldest)).delete()
        return version


def save_tactics(bay: Bay, robot: RobotIdentity, tactics: object, *, source: str) -> SavedVersion:
    """The draft keeps its build, which may be waiting for a moderator while an approved one is fielded."""
    with bay.alone():
        return save_draft(bay, robot, drafts_in(bay)[robot.id].design.build, tactics, source=source)


def copy_design(
    bay: Bay, reference: str, robot: RobotIdentity, *, revision: int | None = None, key: str = ""
) -> SavedVersion:
    """Make it that robot's draft. The draft before it stays as a version."""
    with about_field("reference"):
        design = find_design(bay, reference)
    source = f"Copied from {design.name} ({design.description})"
    return save_draft(bay, robot, design.build, design.tactics, revision=revision, source=source, key=key)


def name_version(bay: Bay, version: SavedVersion, label: str, *, was: str | None = None) -> SavedVersion:
    """`was` is the label that the owner last saw."""
    stored = SavedVersion.objects.filter(pk=version.pk)
    with bay.alone():
        label = _cleaned_label(bay, version.robot, label, version.number)
        if was is not None and stored.exclude(label__in=(was, label)).exists():
            raise Conflict(f"version {version.number} has been renamed elsewhere since you opened it")
        stored.update(label=label)
        version.label = label
        return version


def delete_version(bay: Bay, robot: RobotIdentity, number: int) -> None:
    """Doing it again does nothing. The draft stays, so that no number ever comes to mean another version."""
    versions = versions_of(bay, robot)
    with bay.alone():
        if number == versions.values_list("number", flat=True).first():
            raise Refused(f"version {number} is the draft; save or copy another over it first")
        versions.filter(number=number).delete()


def choose_lineup(bay: Bay, robot_ids: Sequence[int], *, revision: int | None = None) -> None:
    """It may be short or over the limits: only a submission has to be legal."""
    with bay.alone():
        drafts = drafts_to_field(bay) if bay.match else drafts_in(bay)
        picked(drafts, robot_ids)
        if len(set(robot_ids)) < len(robot_ids):
            raise Invalid({"robots": [f"a {bay.words.robot} can fill only one slot"]})
        if len(robot_ids) > bay.rules.lineup_size:
            raise Invalid({"robots": [f"a lineup has {counted(bay.rules.lineup_size, 'slot')}"]})
        selection = selection_in(bay)
        divisions = {pk: bay.rules.division_of(draft.design.build) for pk, draft in drafts.items()}
        replaced = {"", *(divisions[pk] for pk in robot_ids)}
        robot_ids = [*robot_ids, *(pk for pk in selection.robot_ids if divisions[pk] not in replaced)]
        if selection.robot_ids != robot_ids:
            if revision not in (None, selection.revision):
                raise Conflict("the lineup has been changed elsewhere since you opened it")
            selection.robot_ids, selection.revision = robot_ids, selection.revision + 1
            selection.save()


def _cleaned_label(bay: Bay, robot: RobotIdentity, label: str, number: int) -> str:
    checks = FieldChecks()
    with checks.of("label"):
        label = clean_text("the version's name", label)
    if label:
        has_room = (
            versions_of(bay, robot).exclude(label="").exclude(number=number).count() < MOST_NAMED_VERSIONS
        )
        checks.require(
            "label", has_room, f"a {bay.words.robot} keeps {MOST_NAMED_VERSIONS} named versions; delete one"
        )
    checks.finish()
    return label
