from typing import Any

from django.http import HttpRequest

from league.accounts.queries import teams_of


def owns_teams(request: HttpRequest) -> dict[str, Any]:
    """The value is a function, so that a public page never looks at the session."""
    return {"owns_teams": lambda: request.user.is_authenticated and teams_of(request.user).exists()}
