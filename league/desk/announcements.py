"""One email to each owner whose robots a newly frozen ruleset would make illegal."""

from collections import defaultdict
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone

from league.accounts import mail
from league.accounts.models import Account
from league.accounts.queries import accounts_by_actor
from league.desk.forewarning import forewarning_of
from league.desk.models import Announcement, OwedEmail
from league.garage.bay import Bay
from league.rulesets.models import Ruleset
from league.teams.models import TeamProfile

RETRY_AFTER = timedelta(minutes=10)
MOST_TRIES = 144


def announce_rulesets() -> None:
    for ruleset in Ruleset.objects.filter(announcement=None).defer("document").order_by("id"):
        # Freezing a shipped ruleset freezes its ancestors too, and they are no news.
        owed = [] if ruleset.children.exists() else _emails_about(ruleset)
        with transaction.atomic():
            if Announcement.objects.get_or_create(ruleset=ruleset)[1]:
                OwedEmail.objects.bulk_create(owed)
    _send_what_is_due()


def _emails_about(ruleset: Ruleset) -> list[OwedEmail]:
    """They name robots, which are public, and leave what is wrong with them to the garage."""
    teams = list(TeamProfile.objects.exclude(owner="").order_by("name_key"))
    owners = accounts_by_actor(team.owner for team in teams)
    affected: dict[Account, list[dict[str, Any]]] = defaultdict(list)
    for team in teams:
        owner = owners.get(team.owner)
        if owner and (warning := forewarning_of(Bay.open(owner, team, ruleset.sport), ruleset)):
            robots = [robot.name for robot in warning.robots]
            affected[owner].append({"id": team.pk, "name": team.name, "robots": robots})
    return [
        OwedEmail(ruleset=ruleset, account=owner, teams=own, due_at=timezone.now())
        for owner, own in affected.items()
    ]


def _send_what_is_due() -> None:
    """It stops at the first failure, so a mail server that hangs costs a sweep one timeout at most."""
    now = timezone.now()
    for email in (
        OwedEmail.objects.filter(due_at__lte=now).select_related("account", "ruleset").order_by("pk")
    ):
        # The conditional UPDATE lets one of several workers through.
        unclaimed = OwedEmail.objects.filter(pk=email.pk, tries=email.tries)
        if unclaimed.update(due_at=now + RETRY_AFTER, tries=email.tries + 1):
            went = mail.send(
                email.account, "email/new_rules.txt", {"ruleset": email.ruleset, "teams": email.teams}
            )
            if went or email.tries + 1 >= MOST_TRIES:
                email.delete()
            if not went:
                return
