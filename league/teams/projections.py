from django.db.models import F

from league.ledger.models import LedgerEntry
from league.ledger.names import name_key
from league.ledger.projectors import projects
from league.teams.events import OwnerChanged, TeamRegistered, TeamRenamed, TeamRestyled
from league.teams.models import TeamProfile


@projects(TeamRegistered)
def open_profile(event: TeamRegistered, entry: LedgerEntry) -> None:
    TeamProfile.objects.create(
        team_id=event.team_id,
        name=event.name,
        name_key=name_key(event.name),
        code=event.code,
        colour=event.colour,
        city=event.city,
        about=event.about,
    )


@projects(TeamRenamed)
def rename(event: TeamRenamed, entry: LedgerEntry) -> None:
    _revise(event.team_id, name=event.name, name_key=name_key(event.name))


@projects(TeamRestyled)
def restyle(event: TeamRestyled, entry: LedgerEntry) -> None:
    _revise(**dict(event))


@projects(OwnerChanged)
def hand_over(event: OwnerChanged, entry: LedgerEntry) -> None:
    TeamProfile.objects.filter(pk=event.team_id, owner="").update(owned_since=entry.recorded_at)
    _revise(**dict(event))


def _revise(team_id: int, **changes: str) -> None:
    TeamProfile.objects.filter(pk=team_id).update(revision=F("revision") + 1, **changes)
