"""Like the matchday's tasks, it may run twice, late, or not at all."""

import logging
from datetime import timedelta

from django.db.models import Q
from django.utils import timezone

from league.config.celery import app
from league.config.logs import without_its_message
from league.live import play
from league.live.models import Game, GameStatus

KEPT_FOR = timedelta(days=7)
MOST_KEPT = 5000
_MOST_DELETED_AT_ONCE = 200

logger = logging.getLogger(__name__)


@app.task(name="live.sweep")
def sweep() -> None:
    """Applies the time-outs and rulings that nobody was there to see, and forgets old games."""
    in_play = Game.objects.filter(status=GameStatus.PLAYING)
    watched = in_play.filter(Q(due_at__lte=timezone.now()) | Q(match__isnull=False))
    for game_id in list(watched.values_list("pk", flat=True)):
        try:
            play.look(game_id)
        except Exception as error:
            logger.error("game %s failed with %s", game_id, without_its_message(error))
    _forget()


def _forget() -> None:
    """A league match's game stays until the ledger has its result."""
    old = Game.objects.filter(changed_at__lt=timezone.now() - KEPT_FOR)
    expired = old.filter(Q(match=None) | Q(match__result__isnull=False))
    surplus = Game.objects.filter(status=GameStatus.OVER, match=None).order_by("-changed_at")[MOST_KEPT:]
    for games in (expired, surplus):
        if ids := list(games.values_list("pk", flat=True)[:_MOST_DELETED_AT_ONCE]):
            Game.objects.filter(pk__in=ids).only("pk").delete()
