"""What an administrator may do, but would want to be told of first."""

from collections.abc import Iterator, Mapping
from datetime import timedelta

from django.db.models import Q

from league.seasons.docket import Docket
from league.seasons.events import RulingMade
from league.seasons.models import PENDING, FixtureState, RulingKind

_TOO_CLOSE = timedelta(hours=1)


def cautions_on(event: RulingMade, after: Docket, names: Mapping[int, str]) -> Iterator[str]:
    item, terms = after.items.get(event.fixture_id or 0), after.season.terms
    if item and event.starts_at:
        if terms.local(event.starts_at).date() in terms.blackout_dates:
            yield "That is one of the season's blackout dates."
        near = (event.starts_at - _TOO_CLOSE, event.starts_at + _TOO_CLOSE)
        others = FixtureState.objects.filter(starts_at__range=near, status__in=PENDING).exclude(pk=item.id)
        for team in (item.a, item.b):
            if others.filter(Q(team_a=team) | Q(team_b=team)).exists():
                yield f"{names[team]} have another match within an hour of that time."
    if item and event.kind != RulingKind.REVOKE and (winner := item.winner_id) and winner in after.withdrawn:
        yield f"{names[winner]} have withdrawn, and will forfeit any further match."
    if event.undated_ids:
        yield "A match whose lineup deadline has passed meanwhile is left with no date. Reschedule it next."
