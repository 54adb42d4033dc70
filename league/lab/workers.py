"""Plays jobs on the Celery workers that serve the lab's queue. Asking them needs no Django or database.

Whoever asks keeps a ticket alive in Redis. A worker skips a job whose ticket has gone, so a cancelled study
leaves no backlog, and an asker who finds its ticket gone knows that Redis has lost the queue too.
"""

import json
import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache
from typing import Any
from uuid import uuid4

from celery import Celery
from kombu.exceptions import OperationalError
from redis import Redis, RedisError

from engine.balance.jobs import Answer, Job
from engine.errors import Refused
from engine.sport import Rules, Sport
from league.config.broker import broker_settings
from league.lab.playing import PULSE_SECONDS, WorkersGone, answer_job, rules_in

QUEUE = "lab"
PLAY_TASK = "lab.play"
WORKER_NAME = "twl-lab"

_TICKET_SECONDS = 30
_TIMEOUT_SECONDS = 5
_PINGS = 5
# A job that a killed worker had taken is sent again after this much silence. Each time the wait doubles.
_PATIENCE_SECONDS = 5
_MOST_PATIENCE_SECONDS = 600
_OUT_OF_REACH = (RedisError, OperationalError, OSError)


class Workers:
    def __init__(self, redis_url: str, sport: Sport, rules: Rules) -> None:
        self._redis = _redis_at(redis_url)
        self._celery = Celery(set_as_current=False, fixups=[])
        self._celery.conf.update(broker_settings(redis_url))
        self._celery.conf.broker_transport_options = {
            "max_retries": 0,
            "socket_timeout": _TIMEOUT_SECONDS,
            "socket_connect_timeout": _TIMEOUT_SECONDS,
        }
        self._ticket = f"lab:{uuid4().hex}"
        self._order = {
            "ticket": self._ticket,
            "sport": sport.key,
            "document": json.dumps(rules.document),
            "engine": rules.lab.versions,
        }

    def any_answers(self) -> bool:
        """It asks several times, since a worker that is still starting does not hear."""
        with suppress(*_OUT_OF_REACH):
            self._redis.ping()
            control: Any = self._celery.control
            return any(
                control.broadcast("ping", reply=True, limit=1, pattern=f"{WORKER_NAME}-*", matcher="glob")
                for _ in range(_PINGS)
            )
        return False

    def play(self, jobs: Mapping[str, Job]) -> Iterator[Mapping[str, Answer]]:
        try:
            yield from self._play(dict(jobs))
        except _OUT_OF_REACH as error:
            raise WorkersGone("Redis is out of reach") from error

    def close(self) -> None:
        with suppress(*_OUT_OF_REACH):
            self._redis.delete(self._ticket, _replies_to(self._ticket))
        self._celery.close()

    def _play(self, waiting: dict[str, Job]) -> Iterator[Mapping[str, Answer]]:
        self._send(waiting)
        heard_at, patience = time.monotonic(), _PATIENCE_SECONDS
        while waiting:
            answers = self._receive(waiting)
            yield answers
            if answers:
                heard_at = time.monotonic()
            if not self._redis.expire(self._ticket, _TICKET_SECONDS):
                self._send(waiting)
            elif time.monotonic() - heard_at > patience:
                if patience > _MOST_PATIENCE_SECONDS or not self.any_answers():
                    raise WorkersGone("the workers have stopped answering")
                if not self._redis.llen(QUEUE):
                    self._send(waiting)
                    patience *= 2
                heard_at = time.monotonic()

    def _send(self, jobs: Mapping[str, Job]) -> None:
        self._redis.set(self._ticket, 1, ex=_TICKET_SECONDS)
        for key, job in jobs.items():
            self._celery.send_task(PLAY_TASK, [self._order, key, job], queue=QUEUE, ignore_result=True)

    def _receive(self, waiting: dict[str, Job]) -> dict[str, Answer]:
        """Takes what is answered out of `waiting`. A job that was played twice counts once."""
        popped: Any = self._redis.blpop([_replies_to(self._ticket)], PULSE_SECONDS)
        if not popped or (reply := json.loads(popped[1]))["key"] not in waiting:
            return {}
        if "error" in reply:
            raise Refused(f"a worker could not play its matches: {reply['error']}")
        del waiting[reply["key"]]
        return {reply["key"]: reply["answer"]}


def has_backlog(redis_url: str) -> bool:
    return bool(_redis_at(redis_url).llen(QUEUE))


def serve_job(redis_url: str, order: Mapping[str, Any], key: str, job: Job) -> None:
    """The worker's side."""
    redis, replies = _redis_at(redis_url), _replies_to(order["ticket"])
    if redis.exists(order["ticket"]):
        reply = json.dumps({"key": key} | _outcome(order, job))
        with redis.pipeline() as together:
            together.rpush(replies, reply)
            together.expire(replies, _TICKET_SECONDS)
            together.execute()


def _outcome(order: Mapping[str, Any], job: Job) -> dict[str, Any]:
    try:
        if rules_in(order["sport"], order["document"]).lab.versions != order["engine"]:
            return {"error": "it runs another version of the engine"}
        return {"answer": answer_job(order["sport"], order["document"], job)}
    except Exception as error:
        return {"error": f"{type(error).__name__}: {error}"}


def _replies_to(ticket: str) -> str:
    return f"{ticket}:replies"


@cache
def _redis_at(url: str) -> Redis:
    return Redis.from_url(url, socket_timeout=_TIMEOUT_SECONDS, socket_connect_timeout=_TIMEOUT_SECONDS)
