"""Private matches. They are played at once, kept in the garage's own tables, and count for nothing."""

import logging
import re
import secrets
from collections.abc import Iterator, Sequence
from typing import NamedTuple, cast

from django.db.models import QuerySet
from django.utils import timezone

from engine.errors import Refused
from engine.sport import SIDES, Entrant, Lineup, MatchSetup, PlayedMatch, Side
from league.garage import scouting
from league.garage.assessment import assess_lineup
from league.garage.bay import Bay, matches_to_come
from league.garage.designs import chosen, drafts_in, picked
from league.garage.models import Spar, SparRound
from league.garage.submissions import own_submissions
from league.ledger.refusals import FieldChecks
from league.seasons.eligibility import division_label, is_of_division, starters_in
from league.seasons.models import Viewpoint
from league.seasons.queries import fielded
from league.seasons.replay_rounds import packed_rounds

MOST_KEPT = 20
DRAFTS, STARTERS = "drafts", "starters"

logger = logging.getLogger(__name__)


class Corner(NamedTuple):
    team_id: int
    name: str
    description: str
    robots: Sequence[Entrant]


def spars_in(bay: Bay) -> QuerySet[Spar]:
    """The latest first, in every sport."""
    return Spar.objects.filter(account=bay.account, team_id=bay.team.pk).order_by("-number")


def own_opponents(bay: Bay) -> Iterator[tuple[str, str]]:
    """The reference and description of each that needs no other team."""
    yield STARTERS, "The starter set"
    yield DRAFTS, f"Your chosen {bay.words.side}"
    submitted = own_submissions(bay).values("fixture_id")
    for match in matches_to_come(bay.team.pk).filter(season__sport=bay.sport.key, pk__in=submitted):
        yield f"submitted-{match.pk}", f"Your submission for {bay.words.match} {match.pk}"


def described(bay: Bay, own: Viewpoint) -> str:
    """A public lineup, as an opponent."""
    division = division_label(bay.rules, own.match.season.terms.division)
    return f"{own.name}, as in {bay.words.match} {own.match.pk}" + (f" ({division})" if division else "")


def find_opponent(bay: Bay, reference: str, division: str = "") -> Corner:
    """One that is sealed to someone else is refused in the same words as one that never existed.

    The starter set and the drafts have robots of many divisions, and give those of this one.
    """
    if named := re.fullmatch("match-([0-9]{1,9})-([AB])", reference):
        if outing := scouting.outing_in(int(named[1]), cast(Side, named[2]), bay.sport.key):
            own = outing.own
            return Corner(own.team_id, own.name, described(bay, own), outing.robots)
    elif description := dict(own_opponents(bay)).get(reference):
        return Corner(bay.team.pk, description, description, _own_robots(bay, reference, division))
    raise Refused("there is no such lineup among yours and those of played matches")


def spar(
    bay: Bay, opponent: str, robot_ids: Sequence[int] | None = None, *, side: Side = "A", key: str = ""
) -> Spar:
    """Play those robots' drafts, or else the chosen lineup's, under the bay's rules."""
    drafts, checks = drafts_in(bay), FieldChecks()
    team = chosen(bay, drafts) if robot_ids is None else picked(drafts, robot_ids)
    own = Corner(bay.team.pk, bay.team.name, "", [draft.design for draft in team])
    with checks.of("robots"):
        _require_legal(bay, own)
    with checks.of("opponent"):
        division = next((bay.rules.division_of(robot.build) for robot in own.robots), "")
        rival = find_opponent(bay, opponent, division)
        _require_legal(bay, rival)
        if not all(is_of_division(bay.rules, division, robot) for robot in rival.robots):
            raise Refused(f"choose an opponent from your own division, {division_label(bay.rules, division)}")
    checks.finish()
    corners = (own, rival) if side == "A" else (rival, own)
    played = _play(bay, *(Lineup(corner.name, tuple(corner.robots)) for corner in corners))
    with bay.alone():
        if key and (repeated := spars_in(bay).filter(command_key=key).first()):
            return repeated
        kept = Spar.objects.create(
            account=bay.account,
            team_id=bay.team.pk,
            number=(spars_in(bay).values_list("number", flat=True).first() or 0) + 1,
            sport=bay.sport.key,
            ruleset_id=bay.ruleset_id,
            own_side=side,
            opponent=rival.description,
            opponent_reference=opponent,
            sides={each: _stored(corner) for each, corner in zip(SIDES, corners, strict=True)},
            score_a=played.outcome.score.A,
            score_b=played.outcome.score.B,
            winner=played.outcome.winner,
            played_at=timezone.now(),
            command_key=key,
        )
        SparRound.objects.bulk_create(_rounds(kept, played))
        spars_in(bay).filter(number__lte=kept.number - MOST_KEPT).delete()
        return kept


def _own_robots(bay: Bay, reference: str, division: str) -> Sequence[Entrant]:
    if reference == STARTERS:
        return starters_in(bay.rules, division)[: bay.rules.lineup_size]
    if reference == DRAFTS:
        alike = {
            pk: each
            for pk, each in drafts_in(bay).items()
            if is_of_division(bay.rules, division, each.design)
        }
        return [draft.design for draft in chosen(bay, alike)]
    submissions = own_submissions(bay).filter(fixture_id=int(reference.removeprefix("submitted-")))
    return fielded(submissions.latest("id").id, "").robots


def _require_legal(bay: Bay, corner: Corner) -> None:
    if problems := assess_lineup(bay, corner.robots).problems:
        raise Refused(*problems)


def _play(bay: Bay, a: Lineup, b: Lineup) -> PlayedMatch:
    seed = secrets.token_hex() if bay.rules.needs_seed(playoff=False) else None
    try:
        return bay.rules.play(MatchSetup(a, b, seed=seed), frames=True)
    except Exception as error:
        # Only its kind: a message might quote a draft.
        logger.error("a sparring match failed with %s", type(error).__name__)
        raise Refused("the engine failed to play this match; the fault is not in your lineup") from None


def _stored(corner: Corner) -> dict[str, object]:
    robots = [{"name": each.name, "build": each.build, "tactics": each.tactics} for each in corner.robots]
    return {"team_id": corner.team_id, "name": corner.name, "robots": robots}


def _rounds(kept: Spar, played: PlayedMatch) -> Iterator[SparRound]:
    return (SparRound(spar=kept, **each._asdict()) for each in packed_rounds(played))
