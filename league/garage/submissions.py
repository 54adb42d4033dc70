"""Submitting drafts for a match, and what an owner may know of the team's submissions."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from django.db.models import Exists, OuterRef, QuerySet

from engine.errors import Refused
from engine.sport import Entrant
from league.garage.bay import Bay
from league.garage.comparison import changes_in_words
from league.garage.designs import Draft, chosen, drafts_to_field, fingerprint, picked
from league.garage.drafts import choose_lineup, save_tactics
from league.ledger.log import Origin
from league.ledger.models import Disclosure
from league.ledger.refusals import Conflict, Invalid
from league.seasons.models import FixtureState, Lineup, Match
from league.seasons.queries import fielded
from league.seasons.services.lineups import Pick, earlier_lineups, may_field, submit_lineup
from league.teams.models import COACH

Standing = Literal["none", "yours", "earlier_owner", "coach"]


@dataclass(frozen=True)
class Receipt:
    """It has no ID or sequence number, as those count what other teams have sealed.

    So does the body, which is therefore given with its salt only once a match has made it public.
    """

    digest: str
    body_hash: str
    submitted_at: datetime
    stands: bool
    robots: Sequence[Entrant]
    salt: str | None
    body: str | None


def own_submissions(bay: Bay) -> QuerySet[Lineup]:
    return Lineup.objects.filter(team_id=bay.team.pk, entry__actor=bay.account.actor)


def standings_for(bay: Bay, matches: Sequence[FixtureState]) -> dict[int, Standing]:
    """By match, whose submission counts."""
    ids = [match.pk for match in matches]
    lineups = Lineup.objects.filter(team_id=bay.team.pk, fixture_id__in=ids).order_by("id")
    authors = dict(lineups.values_list("fixture_id", "entry__actor"))
    known: dict[str | None, Standing] = {None: "none", bay.account.actor: "yours", COACH: "coach"}
    return {pk: known.get(authors.get(pk), "earlier_owner") for pk in ids}


def receipts_for(bay: Bay, match: FixtureState) -> QuerySet[Lineup]:
    """The owner's submissions, the latest first, for `receipt_of`."""
    return own_submissions(bay).filter(fixture_id=match.pk).select_related("entry").order_by("-id")


def receipt_of(lineup: Lineup) -> Receipt:
    entry, is_public = lineup.entry, Disclosure.objects.filter(entry_id=lineup.entry_id).exists()
    later = Lineup.objects.filter(team_id=lineup.team_id, fixture_id=lineup.fixture_id, id__gt=lineup.id)
    return Receipt(
        digest=entry.digest,
        body_hash=entry.body_hash,
        submitted_at=entry.recorded_at,
        stands=not later.exists(),
        robots=fielded(lineup.id, "").robots,
        salt=entry.salt if is_public else None,
        body=entry.body if is_public else None,
    )


def changes_since(bay: Bay, receipt: Receipt, drafts: dict[int, Draft]) -> list[str]:
    """How the chosen lineup's drafts differ from what was submitted."""
    changes = []
    for slot, (was, draft) in enumerate(zip(receipt.robots, chosen(bay, drafts), strict=False), 1):
        if was.name != draft.robot.name:
            place = f"Slot {slot}" if bay.rules.lineup_size > 1 else bay.words.robot.capitalize()
            changes.append(f"{place}: {was.name} → {draft.robot.name}")
        elif not draft.design.is_like(was):
            in_words = changes_in_words(bay, was, draft.design) or ["Its draft has changed"]
            changes += [f"{was.name}. {change}" for change in in_words]
    return changes


def without_a_submission(bay: Bay, match: FixtureState) -> str:
    """What the team would do, as things stand."""
    terms, submission = match.season.terms, bay.words.submission
    forfeit = f"forfeits, and loses 0–{terms.forfeit_score}"
    if terms.missing_lineup == "forfeit":
        return f"The team {forfeit}."
    if Match.objects.filter(pk=match.pk).exists():
        return f"The team fields its last legal {submission} from before the deadline, or else forfeits."
    public = Lineup.objects.filter(Exists(Disclosure.objects.filter(entry_id=OuterRef("entry_id"))))
    for lineup_id in earlier_lineups(match.fixture, bay.team.pk):
        lineup = (own_submissions(bay) | public).filter(pk=lineup_id).first()
        if lineup is None:
            # Even whether it is legal would say something about it.
            return (
                f"The team fields its last legal {submission}, "
                "which may be an earlier owner's, or else forfeits."
            )
        if may_field(match.fixture, lineup.id):
            names = ", ".join(robot.name for robot in fielded(lineup.id, "").robots)
            which = f"{submission} for {bay.words.match} {lineup.fixture_id}"
            return f"The team fields its {which}, as it was then: {names}."
    return f"The team has no earlier legal {submission} to fall back on, so it {forfeit}."


def state_seen(bay: Bay, match: FixtureState, drafts: dict[int, Draft]) -> str:
    """Changes when a draft does, or the owner submits for that match."""
    return fingerprint(drafts, receipts_for(bay, match).values_list("entry__digest", flat=True).first())


def submit_drafts(
    bay: Bay,
    match: FixtureState,
    robot_ids: Sequence[int] | None,
    origin: Origin,
    *,
    seen: str | None = None,
    tactics: Sequence[object] | None = None,
) -> Receipt:
    """Seal those robots' drafts, or else the chosen lineup's. They become the chosen lineup.

    `tactics`, one for each slot, are saved to the drafts first. If the lineup is refused, so are they.
    """
    with bay.alone():
        repeats = receipts_for(bay, match).filter(entry__command_key__endswith=f":{origin.key}")
        if origin.key and (repeated := repeats.first()):
            return receipt_of(repeated)
        drafts = drafts_to_field(bay)
        if seen not in (None, state_seen(bay, match, drafts)):
            raise Conflict("a draft or your submission has changed since you looked; check it, then submit")
        if not drafts and bay.rules.lineup_size:
            raise Refused(f"the team has no {bay.words.robots} yet")
        lineup = chosen(bay, drafts) if robot_ids is None else picked(drafts, robot_ids)
        if bay.division and robot_ids is None and not lineup:
            raise Refused(f"the team has no {bay.words.robot} in the {bay.division_label} division yet")
        if tactics is not None:
            lineup = _with_tactics(bay, match, lineup, tactics)
        picks = [Pick(draft.robot, draft.design.build, draft.design.tactics) for draft in lineup]
        submitted = submit_lineup(match.fixture, bay.team.team, picks, origin=origin)
        choose_lineup(bay, [draft.robot.id for draft in lineup])
        return receipt_of(submitted)


def _with_tactics(
    bay: Bay, match: FixtureState, lineup: Sequence[Draft], tactics: Sequence[object]
) -> list[Draft]:
    if len(tactics) != len(lineup):
        raise Invalid(
            {"tactics": [f"give one for each {bay.words.robot}: {len(lineup)}, not {len(tactics)}"]}
        )
    for draft, own in zip(lineup, tactics, strict=True):
        save_tactics(bay, draft.robot, own, source=f"Submitted for {bay.words.match} {match.pk}")
    return picked(drafts_to_field(bay), [draft.robot.id for draft in lineup])
