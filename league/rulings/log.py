"""The public log of rulings: who decided what, when and why."""

from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import Q, QuerySet

from league.accounts.queries import accounts_by_actor
from league.seasons.models import MOVES, PlayoffChoice, Ruling, RulingKind

_PLAYOFFS: dict[str | None, str] = {
    PlayoffChoice.KEEP: " The playoffs stand as they were.",
    PlayoffChoice.REDO: " The playoffs that it affects are annulled, to be played again.",
}


class Logged(NamedTuple):
    ruling: Ruling
    summary: str
    by: str
    revoked_by: int | None

    @property
    def can_be_revoked(self) -> bool:
        ruling = self.ruling
        is_spent = ruling.kind in MOVES and ruling.fixture and ruling.fixture.state.was_played
        return not (self.revoked_by or is_spent or ruling.kind == RulingKind.REVOKE)


def rulings(
    season: int | None = None, team: int | None = None, match: int | None = None, kind: str | None = None
) -> QuerySet[Ruling]:
    """Latest first."""
    wanted = {name: value for name, value in {"season": season, "kind": kind}.items() if value}
    found = Ruling.objects.filter(**wanted)
    if team:
        found = found.filter(Q(team=team) | Q(fixture__team_a=team) | Q(fixture__team_b=team))
    if match:
        found = found.filter(Q(fixture=match) | Q(replacement_id=match))
    related = ("entry", "season", "fixture__state", "team__profile", "revocation", "revokes")
    return found.select_related(*related).order_by("-id")


def logged(listed: Sequence[Ruling]) -> list[Logged]:
    accounts = accounts_by_actor(each.entry.actor for each in listed)
    entries = []
    for ruling in listed:
        account = accounts.get(ruling.entry.actor)
        by = (account.name or "An administrator") if account else "A former administrator"
        revocation = getattr(ruling, "revocation", None)
        entries.append(
            Logged(
                ruling,
                summary_of(ruling),
                by if ruling.entry.actor else "The league",
                revocation and revocation.id,
            )
        )
    return entries


def summary_of(ruling: Ruling) -> str:
    return _decision(ruling) + _PLAYOFFS.get(ruling.playoffs, "")


def _decision(ruling: Ruling) -> str:
    state = ruling.fixture.state if ruling.fixture else None
    match = f"{state.name_a} v {state.name_b} ({state.occasion.lower()})" if state else ""
    team = ruling.team.profile.name if ruling.team else ""
    when = ruling.season.terms.in_words(ruling.starts_at) if ruling.starts_at else ""
    match ruling.kind:
        case RulingKind.POSTPONE:
            return f"{match} is postponed{when and f' to {when}'}."
        case RulingKind.RESCHEDULE:
            return f"{match} is moved to {when}."
        case RulingKind.BRING_FORWARD:
            return f"{match} is started at {when}."
        case RulingKind.FORFEIT:
            return f"{team or 'Both teams'} forfeit {match}."
        case RulingKind.VOID:
            return f"{match} is void."
        case RulingKind.REPLAY:
            return f"{match} is void, and is to be played again on {when}."
        case RulingKind.AWARD:
            level = state and ruling.winner and ruling.score_a == ruling.score_b
            through = (
                f", and {state.name_a if ruling.winner == 'A' else state.name_b} go through"
                if state and level
                else ""
            )
            return f"{match} is awarded {ruling.score_a}–{ruling.score_b}{through}."
        case RulingKind.DEDUCT:
            return f"{team} lose {ruling.points} point{'s' * (ruling.points != 1)}."
        case RulingKind.WITHDRAW:
            is_expunged = ruling.season.terms.withdrawal == "expunge"
            fate = "results are expunged" if is_expunged else "remaining matches are forfeited"
            return f"{team} withdraw, and their {fate}."
    revoked = ruling.revokes.get_kind_display().lower() if ruling.revokes else ""
    count = len(ruling.undated_ids or ())
    waiting = " One match waits" if count == 1 else f" {count} matches wait"
    undated = f"{waiting} for a new date." if count else ""
    return f"Ruling {ruling.revokes_id} ({revoked}), on {match or team}, is revoked.{undated}"
