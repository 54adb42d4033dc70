"""Checks that each frozen ruleset still has the balance report that its entry names."""

from engine.canonical import sha256_hex
from league.audit.faults import Fault, blamed_on
from league.rulesets.models import Evidence, Ruleset


def check_evidence() -> None:
    """It trusts the Ruleset rows, so the ledger is checked first."""
    for ruleset in Ruleset.objects.defer("document").order_by("id"):
        subject = f"entry {ruleset.entry_id}"
        with blamed_on(subject):
            stored = Evidence.objects.filter(ruleset=ruleset).first()
            if stored is None:
                raise Fault(subject, "its balance report is missing")
            if sha256_hex(bytes(stored.report)) != ruleset.report["digest"]:
                raise Fault(subject, "its balance report has been changed")
            if ruleset.report["ruleset_hash"] != ruleset.digest:
                raise Fault(subject, "its balance report is on other rules")
    for stray in Evidence.objects.exclude(pk__in=Ruleset.objects.values("id")).values_list("pk", flat=True):
        raise Fault(f"ruleset {stray}", "was never frozen, yet has a balance report")
