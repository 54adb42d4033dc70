"""What a ruling would do to the table, to each match and to the playoffs. Nothing here writes."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple, cast

from django.utils import timezone

from engine.canonical import Document, sha256_hex
from league.ledger.refusals import Invalid
from league.rulings.cautions import cautions_on
from league.rulings.proposals import Proposal, checked
from league.seasons import seeds
from league.seasons.decisions import in_brief
from league.seasons.docket import Docket, Item, docket_of
from league.seasons.events import RulingMade
from league.seasons.models import Fixture, PlayoffChoice, RulingKind, Stage
from league.seasons.queries import team_names
from league.seasons.terms import SeasonTerms
from league.standings.progress import SEEDING, TITLE, Step, steps_of
from league.standings.queries import stored_rows


class MatchChange(NamedTuple):
    """A replay has no `id` yet."""

    id: int | None
    title: str
    before: str
    after: str


@dataclass(frozen=True)
class Upset:
    """How a ruling would unsettle playoffs that have begun, and what doing them again would set aside."""

    description: str
    choices: tuple[str, ...]
    fixture_ids: list[int]
    seeding: bool
    title: bool


@dataclass(frozen=True)
class Effect:
    event: RulingMade
    before: list[Document]
    after: list[Document]
    matches: list[MatchChange]
    upset: Upset | None
    cautions: list[str]

    @property
    def digest(self) -> str:
        """Whoever confirms sends it back, which shows that they saw what will happen."""
        return sha256_hex(repr((self.event.kind, self.before, self.after, self.matches, self.upset)))[:32]


def effect_of(proposal: Proposal) -> Effect:
    event, before = checked(proposal)
    after = docket_of(before.season, supposing=next(event.records()))
    if event.kind == RulingKind.REVOKE and (too_late := _reopened_too_late(before, after)):
        event = event.model_copy(update={"undated_ids": too_late})
        after = docket_of(before.season, supposing=next(event.records()))
    names = team_names(event.season_id)
    changes = list(_match_changes(event, before, after, names))
    if event.fixture_id and event.kind != RulingKind.REVOKE and not changes:
        raise Invalid({"match": ["that is how the match stands already"]})
    cautions = list(cautions_on(event, after, names))
    return Effect(
        event, stored_rows(before), stored_rows(after), changes, _upset(before, after, names), cautions
    )


def _reopened_too_late(before: Docket, after: Docket) -> list[int]:
    """Matches that would lock at once, though their owners had no reason to submit a lineup."""
    reopened = {
        item.id: item
        for item in after.items.values()
        if item.is_open and not item.postponed and item != before.items[item.id]
    }
    unlocked = Fixture.objects.filter(pk__in=reopened, match__isnull=True).order_by("pk")
    return [
        pk
        for pk, locks_at in unlocked.values_list("pk", "locks_at")
        if cast(datetime, reopened[pk].times.get("locks_at", locks_at)) <= timezone.now()
    ]


def _match_changes(
    event: RulingMade, before: Docket, after: Docket, names: Mapping[int, str]
) -> Iterator[MatchChange]:
    changed = [item for item in after.items.values() if item != before.items.get(item.id)]
    starts = dict(Fixture.objects.filter(pk__in=[item.id for item in changed]).values_list("pk", "starts_at"))
    for item in changed:
        was = before.items.get(item.id)
        scheduled = starts.get(item.id) or event.starts_at or timezone.now()
        occasion = f"Week {item.week}" if item.stage == Stage.LEAGUE else item.stage.capitalize()
        states = [_state(each, scheduled, names, after.season.terms) if each else "" for each in (was, item)]
        if states[0] != states[1]:
            yield MatchChange(
                item.id if was else None, f"{occasion}: {names[item.a]} v {names[item.b]}", *states
            )


def _state(item: Item, scheduled: datetime, names: Mapping[int, str], terms: SeasonTerms) -> str:
    if item.void:
        return "Void"
    if item.outcome:
        (a, b), how = item.outcome.score, in_brief(item.outcome.decided_by).lower()
        through = f"{names[item.winner_id]} go through" if item.winner_id and a == b else ""
        notes = ", ".join(filter(None, (how, through)))
        return f"{a}–{b} ({notes})" if notes else f"{a}–{b}"
    if item.postponed:
        return "Postponed, with no date"
    starts_at = cast(datetime, item.times.get("starts_at", scheduled))
    if starts_at <= timezone.now():
        return "To be played at once, as its time has passed"
    return f"To be played on {terms.in_words(starts_at)}"


def _upset(before: Docket, after: Docket, names: Mapping[int, str]) -> Upset | None:
    """A step that an earlier ruling chose to keep is not asked about again, unless this one alters it too."""
    draw_seed = seeds.seeding_seed(seeds.secret_of(before.season.id))
    settled = set(steps_of(before, draw_seed))
    taken = [step for step in steps_of(after, draw_seed) if step.done is not None]
    if not any(step.due != step.done and step not in settled for step in taken):
        return None
    first = next(index for index, step in enumerate(taken) if step.due != step.done and step not in settled)
    undone = [step.name for step in taken[first:]]
    # Without seeds there is nothing to keep: extra matches between the wrong teams could seed nobody.
    can_keep = any(step.name == SEEDING for step in taken) and not _reopens_a_playoff(before, after)
    return Upset(
        _described(taken[first], names),
        (PlayoffChoice.KEEP.value, PlayoffChoice.REDO.value) if can_keep else (PlayoffChoice.REDO.value,),
        [item.id for name in undone for item in after.stage(name)],
        SEEDING in undone,
        TITLE in undone,
    )


def _reopens_a_playoff(before: Docket, after: Docket) -> bool:
    """If what followed it were kept, it would be played for nothing, and its loser could be champion."""
    was_open = {item.id for item in before.items.values() if item.is_open}
    return any(
        item.is_open and item.stage != Stage.LEAGUE and item.id not in was_open
        for item in after.items.values()
    )


def _described(step: Step, names: Mapping[int, str]) -> str:
    def listed(teams: tuple[int, ...] | None) -> str:
        named = [names[team] for team in teams or ()]
        if step.name not in (Stage.TIEBREAK, SEEDING, TITLE):
            named = [f"{a} v {b}" for a, b in zip(named[::2], named[1::2], strict=True)]
        return ", ".join(named) or "nobody"

    subjects: dict[str, str] = {
        Stage.TIEBREAK: "the teams level across the cut",
        SEEDING: "the seeds",
        TITLE: "the champions",
    }
    subject = subjects.get(step.name, f"the {step.name} stage")
    if step.due is None:
        return f"This would leave {subject} unsettled. So far: {listed(step.done)}."
    return f"This would make {subject} {listed(step.due)}, in place of {listed(step.done)}."
