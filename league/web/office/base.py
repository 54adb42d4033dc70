"""What the office's pages share."""

from collections.abc import Sequence

from django import forms
from django.http import HttpRequest

from league.office.teams import Invitation

_INVITATIONS = "invitations_to_show"


class OfficeForm(forms.Form):
    # The services find every problem at once, where a browser would stop at the first.
    use_required_attribute = False


def keep_to_show_once(request: HttpRequest, invitations: Sequence[Invitation]) -> None:
    if invitations:
        request.session[_INVITATIONS] = list(invitations)


def invitations_to_show(request: HttpRequest) -> list[Invitation]:
    return [Invitation(*each) for each in request.session.pop(_INVITATIONS, ())]
