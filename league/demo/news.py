"""Publishes the demo's news here and now, with the built-in writer whatever is configured.

It takes no lease: if a worker or another demo gets there first, nothing is published twice.
"""

import logging
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, Future

from league.demo.press_room import Parcel, cover
from league.news.built_in import carry_out
from league.news.dossiers import Facts, facts_of
from league.news.models import Assignment, Job
from league.news.services import publish_commentary, publish_regular
from league.progress import Watcher
from league.seasons.models import Season
from narrative.verdicts import Call, Copy

# An article's facts, with its text and any commentary.
_InHand = tuple[Facts, Future[tuple[Copy, list[Call] | None]]]

_MOST_HANDED_OVER = 4

logger = logging.getLogger(__name__)


def publish_news(season: Season, watch: Watcher, cores: Executor | None) -> None:
    """Whatever a failure leaves is the sweep's, which retries it."""
    owed = Assignment.objects.filter(season=season).order_by("week", "match_id", "key")
    try:
        if articles := list(owed.filter(job=Job.WRITE)):
            advance = watch(f"{season.name}: news", len(articles))
            for facts, written in _covering(articles, cores):
                copy, calls = written.result()
                publish_regular(facts, copy)
                if calls is not None and facts.topic.match_id:
                    publish_commentary(facts.topic.match_id, calls)
                advance(1)
        for assignment in owed:
            carry_out(assignment)
    except Exception:
        logger.exception("the rest of the news of %s is left to the sweep", season.name)


def _covering(articles: Sequence[Assignment], cores: Executor | None) -> Iterator[_InHand]:
    """In order. Spare cores write while this process reads and publishes, and it helps when they lag."""
    in_hand: deque[_InHand] = deque()
    for assignment in articles:
        facts = facts_of(assignment.topic)
        parcel = Parcel.of(facts.dossier)
        if cores and sum(not text.done() for _, text in in_hand) < _MOST_HANDED_OVER:
            written = cores.submit(cover, parcel)
        else:
            written = Future()
            written.set_result(cover(parcel))
        in_hand.append((facts, written))
        while in_hand and in_hand[0][1].done():
            yield in_hand.popleft()
    yield from in_hand
