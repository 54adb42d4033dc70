"""A draft's runs in the lab, and freezing it on one of them."""

from typing import NamedTuple

from engine.errors import Refused
from engine.registry import sport_named
from league.desk.drafts import editing, parent_of
from league.desk.models import RulesetDraft
from league.lab.models import Run
from league.lab.runs import all_runs, report_of
from league.ledger.log import Origin
from league.ledger.refusals import Conflict, Invalid
from league.rulesets.evidence import pack
from league.rulesets.models import Ruleset
from league.rulesets.services import Case, check_name_is_free, freeze_on_evidence


class DraftRun(NamedTuple):
    """A stale run is of the draft as it used to be."""

    run: Run
    is_stale: bool

    @property
    def is_evidence(self) -> bool:
        return self.run.is_complete and not self.is_stale


def runs_of_draft(draft: RulesetDraft) -> list[DraftRun]:
    """The latest first."""
    runs = all_runs().filter(sport=draft.sport, ruleset_digest__in=[draft.digest, *draft.earlier_digests])
    return [DraftRun(run, run.ruleset_digest != draft.digest) for run in runs]


def freeze_draft(draft: RulesetDraft, run_id: int, why: str, despite: str, origin: Origin) -> Ruleset:
    """The run stands for what its reader approved: any edit since then gives the draft another hash."""
    try:
        with editing(draft) as current:
            return _freeze(current, run_id, why, despite, origin)
    except Conflict:
        # A double click, or a colleague who did the same first.
        same = Ruleset.objects.filter(digest__in=Run.objects.filter(pk=run_id).values("ruleset_digest"))
        if frozen := same.filter(digest=draft.digest).first():
            return frozen
        raise


def _freeze(draft: RulesetDraft, run_id: int, why: str, despite: str, origin: Origin) -> Ruleset:
    sport, run = sport_named(draft.sport), Run.objects.filter(pk=run_id).first()
    if run is None:
        raise Invalid({"run": [f"there is no run {run_id}; run the suite on this draft"]})
    if run.ruleset_digest != draft.digest:
        raise Conflict(f"run {run_id} is not of the draft as it now is; run the suite again")
    report = report_of(run)
    if report["engine"] != draft.rules.lab.versions:
        raise Refused(f"the engine has changed since run {run_id}; run the suite again")
    check_name_is_free(sport, draft.name)
    # Under the same key, the draft's freezing would be taken for a repeat of its parent's.
    parent = parent_of(draft).freeze(Origin(origin.actor))
    case = Case(parent, why, despite, pack(report))
    draft.frozen_as = ruleset = freeze_on_evidence(sport, draft.rules, case, origin=origin)
    draft.save()
    return ruleset
