from typing import Any

from django.forms.renderers import TemplatesSetting
from django.http import HttpRequest

from league.accounts.queries import teams_of


class FormRenderer(TemplatesSetting):
    form_template_name = "forms/form.html"
    field_template_name = "forms/field.html"


def desk(request: HttpRequest) -> dict[str, Any]:
    """A context processor. Its value is a function, so that a public page never looks at the session."""
    return {"owns_teams": lambda: request.user.is_authenticated and teams_of(request.user).exists()}
