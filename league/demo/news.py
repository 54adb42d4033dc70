"""Publishes the demo's news here and now, with the built-in writer whatever is configured.

It takes no lease: if a worker or another demo gets there first, nothing is published twice.
"""

import logging
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from functools import partial

from league.demo.press_room import Parcel, cover
from league.news.built_in import carry_out
from league.news.dossiers import Facts, facts_of
from league.news.models import Assignment, Job
from league.news.services import publish_commentary, publish_regular
from league.progress import Watcher
from league.seasons.models import Season
from narrative.verdicts import Call, Copy

# An article's facts, and the way to get its text and any commentary.
_InHand = tuple[Facts, Callable[[], tuple[Copy, list[Call] | None]]]

_MOST_IN_HAND = 4

logger = logging.getLogger(__name__)


def publish_news(season: Season, watch: Watcher, cores: Executor | None) -> None:
    """Whatever a failure leaves is the sweep's, which retries it."""
    owed = Assignment.objects.filter(season=season).order_by("week", "match_id", "key")
    try:
        if articles := list(owed.filter(job=Job.WRITE)):
            advance = watch(f"{season.name}: news", len(articles))
            for facts, written in _covering(articles, cores):
                copy, calls = written()
                publish_regular(facts, copy)
                if calls is not None and facts.topic.match_id:
                    publish_commentary(facts.topic.match_id, calls)
                advance(1)
        for assignment in owed:
            carry_out(assignment)
    except Exception:
        logger.exception("the rest of the news of %s is left to the sweep", season.name)


def _covering(articles: Sequence[Assignment], cores: Executor | None) -> Iterator[_InHand]:
    """In order. Spare cores write the next few while this process reads facts and publishes."""
    in_hand: deque[_InHand] = deque()
    for assignment in articles:
        facts = facts_of(assignment.topic)
        parcel = Parcel.of(facts.dossier)
        in_hand.append((facts, cores.submit(cover, parcel).result if cores else partial(cover, parcel)))
        if len(in_hand) > _MOST_IN_HAND:
            yield in_hand.popleft()
    yield from in_hand
