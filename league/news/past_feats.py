"""The record book as it stood at any match."""

from collections.abc import Iterator, Mapping
from datetime import datetime
from typing import NamedTuple

from django.db.models import Q

from engine.registry import sport_named
from league.history.models import Feat
from league.history.record_book import STREAK, headings_of
from league.news.models import PastFeat
from league.seasons.models import FixtureState, FixtureStatus, Season
from narrative.dossier import Party, Record

_UNTOLD = "team.losing_score"


class _Feat(NamedTuple):
    value: int
    set_at: datetime
    match_id: int
    kind: str
    holder_id: int
    season_id: int


def note_feats_of(match_id: int) -> None:
    # A result that fills a gap lengthens a run which ends in another match.
    _note(Q(fixture_id=match_id) | Q(kind=STREAK))


def note_feats_afresh(season: Season) -> None:
    """After a ruling. Other feats are kept, since they count again if it is revoked."""
    PastFeat.objects.filter(sport=season.sport, kind=STREAK, match__season=season).delete()
    _note(Q(sport=season.sport))


def records_taken(match: FixtureState, parties: Mapping[tuple[str, int], Party]) -> Iterator[Record]:
    """Each beats an earlier holder, and anything done at the same time. `parties` are by kind and ID."""
    sport = match.season.sport
    own = set(PastFeat.objects.filter(match_id=match.pk).values_list("kind", flat=True)) - {_UNTOLD}
    if not own:
        return
    by_then = PastFeat.objects.filter(
        Q(match__state__status=FixtureStatus.PLAYED) | Q(kind=STREAK),
        sport=sport,
        kind__in=own,
        match__state__starts_at__lte=match.starts_at,
    )
    columns = ("value", "match__state__starts_at", "match_id", "kind", "holder_id", "match__season")
    feats = [_Feat(*row) for row in by_then.order_by("-value", *columns[1:]).values_list(*columns)]
    for kind, heading in headings_of(sport_named(sport)).items():
        ranked = [feat for feat in feats if feat.kind == kind]
        previous = next((feat for feat in ranked if feat.set_at < match.starts_at), None)
        if previous is None or (best := ranked[0]).match_id != match.pk or best.value == ranked[1].value:
            continue
        # A run that goes on beats nobody.
        if kind != STREAK or (previous.holder_id, previous.season_id) != (best.holder_id, best.season_id):
            value, beaten = map(heading.measure.in_units, (best.value, previous.value))
            holder = parties[heading.holders, best.holder_id]
            yield Record(holder, heading.measure.key, value, beaten, previous.match_id)


def _note(which: Q) -> None:
    feats = Feat.objects.filter(which).values_list("sport", "kind", "fixture", "team", "robot", "value")
    PastFeat.objects.bulk_create(
        [
            PastFeat(sport=sport, kind=kind, match_id=match_id, holder_id=robot_id or team_id, value=value)
            for sport, kind, match_id, team_id, robot_id, value in feats
        ],
        update_conflicts=True,
        unique_fields=["sport", "kind", "match", "holder_id"],
        update_fields=["value"],
    )
