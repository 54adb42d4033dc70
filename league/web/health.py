from django.db import DatabaseError
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from league.ledger.guards import missing_guards
from league.ledger.queries import current_head


@require_safe
@never_cache
def health(request: HttpRequest) -> JsonResponse:
    try:
        head = current_head()
        problems = [f"the guard {name} is missing" for name in missing_guards()]
    except DatabaseError:
        return JsonResponse({"ok": False, "problems": ["the database cannot be read"]}, status=503)
    return JsonResponse(
        {"ok": not problems, "problems": problems, "entries": head.sequence}, status=503 if problems else 200
    )
