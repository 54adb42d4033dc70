"""What a supervisor or a load balancer asks. Neither answer depends on Redis, which pages can do without."""

from collections.abc import Callable
from functools import cache

from django.db import DatabaseError, connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from league.ledger.guards import missing_guards
from league.ledger.queries import current_head


@require_safe
@never_cache
def health(request: HttpRequest) -> JsonResponse:
    return _verdict(_missing_guards)


@require_safe
@never_cache
def ready(request: HttpRequest) -> JsonResponse:
    return _verdict(_missing_guards, _missing_migrations)


def _verdict(*checks: Callable[[], list[str]]) -> JsonResponse:
    try:
        head = current_head()
        problems = [problem for check in checks for problem in check()]
    except DatabaseError:
        return JsonResponse({"ok": False, "problems": ["the database cannot be read"]}, status=503)
    return JsonResponse(
        {"ok": not problems, "problems": problems, "entries": head.sequence}, status=503 if problems else 200
    )


def _missing_guards() -> list[str]:
    return [f"the guard {name} is missing" for name in missing_guards()]


def _missing_migrations() -> list[str]:
    applied = MigrationRecorder(connection).applied_migrations()
    return [f"the migration {'.'.join(each)} is not applied" for each in _latest() if each not in applied]


@cache
def _latest() -> list[tuple[str, str]]:
    return list(MigrationLoader(None).graph.leaf_nodes())
