"""Where each of an owner's drafts stands with the moderators, and entering one."""

from dataclasses import dataclass
from typing import Literal

from league.designs import queries, services
from league.designs.models import Application, ApprovedDesign
from league.garage.bay import Bay
from league.garage.designs import Draft, drafts_in, fingerprint
from league.ledger.log import Origin
from league.ledger.refusals import Conflict
from league.teams.models import RobotIdentity

Status = Literal["not_entered", "pending", "returned", "approved", "changed"]


@dataclass(frozen=True)
class Approval:
    """`approved` has the latest first."""

    draft: Draft
    application: Application | None
    approved: list[ApprovedDesign]

    @property
    def is_approved(self) -> bool:
        """Of the draft as it is now."""
        return any(each.build == self.draft.design.build for each in self.approved)

    @property
    def has_changed_since_entry(self) -> bool:
        return self.application is not None and self.application.build != self.draft.design.build

    @property
    def has_picture(self) -> bool:
        return self.application is not None or any(each.has_picture for each in self.approved)

    @property
    def status(self) -> Status:
        if self.application:
            return "returned" if self.application.returned_at else "pending"
        return "approved" if self.is_approved else "changed" if self.approved else "not_entered"

    @property
    def seen(self) -> str:
        """Stands for the draft's build."""
        return fingerprint({}, self.draft.design.build)


def approvals_in(bay: Bay, drafts: dict[int, Draft]) -> dict[int, Approval]:
    """By robot ID. Empty unless the sport is moderated."""
    if not bay.rules.moderated:
        return {}
    entered = {each.robot_id: each for each in queries.applications().filter(robot__in=list(drafts))}
    approved = queries.designs_by_robot(drafts)
    return {pk: Approval(draft, entered.get(pk), approved[pk]) for pk, draft in drafts.items()}


def enter_draft(
    bay: Bay,
    robot: RobotIdentity,
    description: str,
    picture: bytes | None,
    origin: Origin,
    *,
    seen: str | None = None,
) -> None:
    """Put the draft's build before the moderators. Its tactics stay sealed."""
    approval = approvals_in(bay, drafts_in(bay))[robot.id]
    if seen not in (None, approval.seen):
        raise Conflict(f"the {bay.words.build} has changed since you looked; check it, then enter it")
    build = approval.draft.design.build
    services.enter_design(robot, bay.frozen_ruleset(), build, description, picture, origin)
