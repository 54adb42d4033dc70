"""What an administrator asks for, checked and made into the entry that would record it."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from django.utils import timezone

from engine.sport import Side
from league.competition.calendar import FIRST_YEAR, LAST_YEAR, Calendar, Slot
from league.ledger.names import clean_text, name_key
from league.ledger.refusals import FieldChecks
from league.seasons.docket import Docket, docket_of
from league.seasons.events import RulingMade
from league.seasons.models import (
    MOVES,
    Fixture,
    FixtureState,
    Match,
    Ruling,
    RulingKind,
    Season,
    Stage,
)
from league.standings.services import weeks_closed

MAX_REASON_LENGTH = 500
MAX_SCORE = 1_000_000
MAX_DEDUCTION = 1000

# What each kind takes besides its reason. The first is what it is about.
FIELDS: dict[str, tuple[str, ...]] = {
    RulingKind.POSTPONE: ("match", "starts_at"),
    RulingKind.RESCHEDULE: ("match", "starts_at"),
    RulingKind.FORFEIT: ("match", "team", "both"),
    RulingKind.VOID: ("match",),
    RulingKind.REPLAY: ("match", "starts_at"),
    RulingKind.AWARD: ("match", "score_a", "score_b", "winner"),
    RulingKind.DEDUCT: ("season", "team", "points"),
    RulingKind.WITHDRAW: ("season", "team"),
    RulingKind.REVOKE: ("ruling",),
}
KINDS = [str(kind) for kind in FIELDS]


@dataclass(frozen=True)
class Proposal:
    """A `starts_at` with no zone is the season's local time."""

    kind: str
    reason: str = ""
    season: int | None = None
    match: int | None = None
    ruling: int | None = None
    team: int | None = None
    both: bool = False
    starts_at: datetime | None = None
    score_a: int | None = None
    score_b: int | None = None
    winner: Side | None = None
    points: int | None = None


def checked(proposal: Proposal) -> tuple[RulingMade, Docket]:
    """With the season as it stands without the ruling. Raises `Invalid` with every problem."""
    checks, docket = FieldChecks(), docket_of(_season_of(proposal))
    given = {name for name, value in vars(proposal).items() if value is not None and value is not False}
    for name in sorted(given - {"kind", "reason", "season", *FIELDS[proposal.kind]}):
        checks.add(name, f"a ruling of this kind takes no {name}")
    reason = ""
    with checks.of("reason"):
        reason = clean_text("the reason", proposal.reason, limit=MAX_REASON_LENGTH)
        checks.require("reason", name_key(reason), "every ruling needs a reason, which will be public")
    details = _DETAILS[proposal.kind](proposal, docket, checks)
    if proposal.match and "match" in FIELDS[proposal.kind]:
        item, details = docket.items[proposal.match], details | {"fixture_id": proposal.match}
        checks.require(
            "match", not item.dropped, "this match has been replayed or annulled; rule on what took its place"
        )
        struck_out = item.stage == Stage.LEAGUE and docket.expunged & {item.a, item.b}
        checks.require(
            "match", not struck_out, "one of its teams has been expunged; revoke that withdrawal first"
        )
    checks.finish()
    return entry_for(docket.season, proposal.kind, reason, **details), docket


def entry_for(season: Season, kind: str, reason: str, **details: Any) -> RulingMade:
    week = min(weeks_closed(season) + 1, season.league_weeks)
    return RulingMade(
        ruling_id=Ruling.next_id(), season_id=season.id, kind=kind, reason=reason, week=week, **details
    )


def _season_of(proposal: Proposal) -> Season:
    checks, subject = FieldChecks(), FIELDS[proposal.kind][0]
    pk = getattr(proposal, subject)
    path = {"season": "pk", "match": "fixtures", "ruling": "rulings"}[subject]
    found = list(Season.objects.filter(**{path: pk})) if pk else []
    checks.require(
        subject, found, f"there is no {subject} {pk}" if pk else f"say which {subject} it is about"
    )
    checks.require(
        "season", not found or proposal.season in (None, found[0].id), f"that {subject} is in another season"
    )
    checks.finish()
    return found[0]


def _move(proposal: Proposal, docket: Docket, checks: FieldChecks) -> dict[str, Any]:
    state = FixtureState.objects.get(pk=proposal.match)
    checks.require("match", state.is_open, f"this match is {state.status}; to have it played, order a replay")
    if proposal.kind == RulingKind.POSTPONE and proposal.starts_at is None:
        checks.require(
            "match",
            not docket.items[state.pk].postponed or not state.is_open,
            "it is postponed already; give it a date",
        )
        return {}
    times = _times(proposal, docket.season, checks, locked=Match.objects.filter(pk=state.pk).exists())
    if times and proposal.kind == RulingKind.POSTPONE:
        checks.require(
            "starts_at", times["starts_at"] > state.starts_at, "a postponement must be to a later time"
        )
    return times


def _times(proposal: Proposal, season: Season, checks: FieldChecks, *, locked: bool) -> dict[str, Any]:
    asked = proposal.starts_at
    if asked is None or not FIRST_YEAR <= asked.year <= LAST_YEAR:
        checks.add("starts_at", f"give the new kick-off, in a year up to {LAST_YEAR}")
        return {}
    if timezone.is_aware(asked):
        slot = Slot(asked.astimezone(UTC), "")
    else:
        slot = next(Calendar(asked.date(), asked.time(), season.terms.time_zone).slots())
    locks_at = None if locked else slot.starts_at - season.terms.lineup_deadline
    passed = (
        "that time has passed"
        if slot.starts_at <= timezone.now()
        else "its lineup deadline would have passed already"
    )
    checks.require("starts_at", (locks_at or slot.starts_at) > timezone.now(), passed)
    return {"locks_at": locks_at, "starts_at": slot.starts_at, "time_note": slot.note}


def _forfeit(proposal: Proposal, docket: Docket, checks: FieldChecks) -> dict[str, Any]:
    item = docket.items[proposal.match or 0]
    is_clear = proposal.team is None if proposal.both else proposal.team in (item.a, item.b)
    checks.require("team", is_clear, "say which of the match's teams forfeits, or that both do")
    return {"team_id": proposal.team}


def _void(proposal: Proposal, docket: Docket, checks: FieldChecks) -> dict[str, Any]:
    item = docket.items[proposal.match or 0]
    checks.require("match", not item.void or item.dropped, "it is void already")
    return {}


def _replay(proposal: Proposal, docket: Docket, checks: FieldChecks) -> dict[str, Any]:
    item = docket.items[proposal.match or 0]
    checks.require("match", not item.is_open, "it has no result yet; reschedule it instead")
    checks.require("match", not docket.withdrawn & {item.a, item.b}, "one of its teams has withdrawn")
    return _times(proposal, docket.season, checks, locked=False) | {"replacement_id": Fixture.next_id()}


def _award(proposal: Proposal, docket: Docket, checks: FieldChecks) -> dict[str, Any]:
    a, b = proposal.score_a, proposal.score_b
    for name, score in (("score_a", a), ("score_b", b)):
        checks.require(
            name, score is not None and 0 <= score <= MAX_SCORE, f"give a score from 0 to {MAX_SCORE:,}"
        )
    winner = proposal.winner
    if a is not None and b is not None:
        if a != b:
            winner = "A" if a > b else "B"
            checks.require("winner", proposal.winner in (None, winner), "the other side has the higher score")
        elif docket.items[proposal.match or 0].stage == Stage.LEAGUE:
            checks.require("winner", winner is None, "a level score in the league is a draw")
        else:
            checks.require("winner", winner, "a playoff cannot be drawn; say who goes through")
    return {"score_a": a, "score_b": b, "winner": winner}


def _deduct(proposal: Proposal, docket: Docket, checks: FieldChecks) -> dict[str, Any]:
    _require_entered(proposal, docket, checks)
    checks.require("team", proposal.team not in docket.expunged, "that team has been expunged from the table")
    checks.require(
        "points", 1 <= (proposal.points or 0) <= MAX_DEDUCTION, f"deduct from 1 to {MAX_DEDUCTION:,} points"
    )
    return {"team_id": proposal.team, "points": proposal.points}


def _withdraw(proposal: Proposal, docket: Docket, checks: FieldChecks) -> dict[str, Any]:
    _require_entered(proposal, docket, checks)
    if proposal.team in docket.withdrawn:
        checks.add("team", "that team has withdrawn already")
    else:
        checks.require(
            "team", len(docket.withdrawn) + 1 < docket.season.teams.count(), "it is the last team left"
        )
    return {"team_id": proposal.team}


def _require_entered(proposal: Proposal, docket: Docket, checks: FieldChecks) -> None:
    checks.require(
        "team",
        docket.season.teams.filter(team_id=proposal.team or 0).exists(),
        "choose a team of this season",
    )


def _revoke(proposal: Proposal, docket: Docket, checks: FieldChecks) -> dict[str, Any]:
    ruling = Ruling.objects.get(pk=proposal.ruling or 0)
    checks.require("ruling", ruling in docket.in_force, "it has been revoked already")
    checks.require(
        "ruling", ruling.kind != RulingKind.REVOKE, "a revocation is final; make the ruling again instead"
    )
    if ruling.kind in MOVES:
        item = docket.items[ruling.fixture_id or 0]
        checks.require("ruling", item.own is None, "the match has since been decided at its new time")
    if ruling.replacement_id and ruling in docket.in_force:
        is_superseded = docket.items[ruling.replacement_id].dropped
        checks.require("ruling", not is_superseded, "its replay has itself been replayed or annulled")
    return {"revokes_id": ruling.id, "fixture_id": ruling.fixture_id, "team_id": ruling.team_id}


_DETAILS: dict[str, Callable[[Proposal, Docket, FieldChecks], dict[str, Any]]] = {
    RulingKind.POSTPONE: _move,
    RulingKind.RESCHEDULE: _move,
    RulingKind.FORFEIT: _forfeit,
    RulingKind.VOID: _void,
    RulingKind.REPLAY: _replay,
    RulingKind.AWARD: _award,
    RulingKind.DEDUCT: _deduct,
    RulingKind.WITHDRAW: _withdraw,
    RulingKind.REVOKE: _revoke,
}
