"""Registers a sheet's teams, all or none. A team that is already there is never changed."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from league.ledger.events import LedgerEvent
from league.ledger.log import Origin, commit
from league.ledger.names import name_key
from league.office.team_sheet import COLUMNS, TeamRow
from league.office.teams import Club, Invitation, clubs_of, invite_new_owners, registration_with_owner
from league.teams.models import Renaming, Team, TeamProfile


class Difference(NamedTuple):
    field: str
    in_file: str
    in_league: str

    def __str__(self) -> str:
        kept = repr(self.in_league) if self.in_league else "empty"
        return f"{self.field} stays {kept}, not {self.in_file!r}"


class Verdict(NamedTuple):
    """What an import does with a row. A new team has no `team_id` until it is registered."""

    row: TeamRow
    is_new: bool
    team_id: int | None
    differences: list[Difference]

    def as_json(self) -> dict[str, object]:
        return {
            **{column: self.row.details[column] for column in COLUMNS.names},
            "line": self.row.line,
            "id": self.team_id,
            "status": "new" if self.is_new else "existing",
            "differences": [each._asdict() for each in self.differences],
        }


class Imported(NamedTuple):
    verdicts: list[Verdict]
    invitations: list[Invitation]


def preview_import(rows: Sequence[TeamRow]) -> list[Verdict]:
    return _verdicts(rows, just_registered=())


def import_teams(rows: Sequence[TeamRow], origin: Origin) -> Imported:
    def decide() -> Iterator[LedgerEvent]:
        for verdict in preview_import(rows):
            if verdict.is_new:
                yield from registration_with_owner(verdict.row.details)

    entries = commit("import_teams", decide, origin)
    registered = set(Team.objects.filter(entry__in=entries).values_list("id", flat=True))
    return Imported(_verdicts(rows, registered), invite_new_owners(entries, origin))


def tally(verdicts: Sequence[Verdict], *, done: bool) -> str:
    new = sum(verdict.is_new for verdict in verdicts)
    told = f"{new:,} {'team' if new == 1 else 'teams'} {'registered' if done else 'to register'}"
    return f"{told}; {len(verdicts) - new:,} already there" if new < len(verdicts) else told


def _verdicts(rows: Sequence[TeamRow], just_registered: Collection[int]) -> list[Verdict]:
    known = _clubs_by_any_name()
    return [
        Verdict(row, club.profile.pk in just_registered, club.profile.pk, _differences(row, club))
        if (club := known.get(name_key(row.details["name"])))
        else Verdict(row, True, None, [])
        for row in rows
    ]


def _clubs_by_any_name() -> dict[str, Club]:
    """Former names count, or an old file would register a renamed team a second time."""
    former = [
        *Team.objects.values_list("id", "name"),
        *Renaming.objects.order_by("pk").values_list("team", "name"),
    ]
    clubs = {club.profile.pk: club for club in clubs_of(TeamProfile.objects.all())}
    current = {club.profile.name_key: club for club in clubs.values()}
    return {name_key(name): clubs[team_id] for team_id, name in former} | current


def _differences(row: TeamRow, club: Club) -> list[Difference]:
    """An empty cell asks for nothing, so it differs from nothing."""
    kept = club.details
    return [
        Difference(field, text, kept[field])
        for field, text in row.details.items()
        if text not in ("", kept[field])
    ]
