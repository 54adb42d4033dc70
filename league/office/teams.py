"""Registering and editing a team together with its owner, who is known here by an email address."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from engine.errors import Refused
from league.accounts.models import Account
from league.accounts.queries import accounts_by_actor
from league.accounts.services import account_for, clean_email, invite
from league.ledger.events import LedgerEvent, decode
from league.ledger.log import Origin, commit
from league.ledger.models import LedgerEntry
from league.ledger.names import clean_name
from league.ledger.refusals import FieldChecks
from league.teams.events import OwnerChanged
from league.teams.models import TeamProfile
from league.teams.services import alteration, cleaned_details, registration, require_free


class Club(NamedTuple):
    """`owner` is None if the team has none, or if that account has been erased."""

    profile: TeamProfile
    owner: Account | None

    @property
    def details(self) -> dict[str, str]:
        own = {each: getattr(self.profile, each) for each in ("name", "code", "colour", "city", "about")}
        return own | {"owner_email": self.owner.email if self.owner else ""}


class Invitation(NamedTuple):
    email: str
    link: str


class Saved(NamedTuple):
    club: Club
    invitations: list[Invitation]


def clubs_of(profiles: Iterable[TeamProfile]) -> list[Club]:
    profiles = list(profiles)
    owners = accounts_by_actor(profile.owner for profile in profiles)
    return [Club(profile, owners.get(profile.owner)) for profile in profiles]


def checked_team(given: Mapping[str, str]) -> dict[str, str]:
    """The details and `owner_email`, cleaned. It reads no database."""
    checks, details, email = FieldChecks(), {}, ""
    with checks.of_their_own_fields():
        details = cleaned_details(**{field: text for field, text in given.items() if field != "owner_email"})
    if given.get("owner_email"):
        with checks.of("owner_email"):
            email = clean_email(given["owner_email"])
    checks.finish()
    return details | {"owner_email": email}


def registration_with_owner(checked: Mapping[str, str]) -> Iterator[LedgerEvent]:
    """Within a command, so that a refusal leaves no account behind."""
    details = dict(checked)
    return registration(details, owner=_actor_at(details.pop("owner_email")))


def register(given: Mapping[str, str], origin: Origin) -> Saved:
    entries = commit("register_team", lambda: registration_with_owner(_checked_and_free(given)), origin)
    (club,) = clubs_of(TeamProfile.objects.filter(team__entry=entries[0]))
    return Saved(club, invite_new_owners(entries, origin))


def edit(team_id: int, changes: Mapping[str, str], revision: int, origin: Origin) -> Saved:
    """An empty `owner_email` removes the owner."""
    profile = TeamProfile.objects.filter(pk=team_id)

    def decide() -> Iterator[LedgerEvent]:
        (now,) = clubs_of(profile.all())
        details = _checked_and_free(now.details | dict(changes), but_for=team_id)
        return alteration(team_id, details | {"owner": _actor_at(details["owner_email"])}, revision)

    entries = commit("change_team", decide, origin)
    return Saved(clubs_of(profile)[0], invite_new_owners(entries, origin))


def invite_new_owners(entries: Iterable[LedgerEntry], origin: Origin) -> list[Invitation]:
    """Once each, and only those who cannot sign in yet."""
    events = (decode(entry) for entry in entries)
    owners = accounts_by_actor(event.owner for event in events if isinstance(event, OwnerChanged))
    links = {owner.email: invite(owner, key=origin.key) for owner in owners.values()}
    return sorted(Invitation(email, link) for email, link in links.items() if link)


def _checked_and_free(given: Mapping[str, str], but_for: int | None = None) -> dict[str, str]:
    checks, details = FieldChecks(), {}
    with checks.of_their_own_fields():
        details = checked_team(given)
    # A name that cannot be cleaned has had its say above.
    with suppress(Refused), checks.of_their_own_fields():
        require_free(clean_name("the team's name", given["name"]), but_for)
    checks.finish()
    return details


def _actor_at(email: str) -> str:
    return account_for(email).actor if email else ""
