"""These forms only read what was typed. The services judge it, for pages and the API alike."""

from typing import Any, TypeVar

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from league.accounts.passwords import MAX_PASSWORD_LENGTH
from league.accounts.services import MAX_EMAIL_LENGTH
from league.ledger.names import MAX_NAME_LENGTH
from league.web.base import posted, with_any_wait

Shape = TypeVar("Shape", bound=forms.Form)


def form_for(request: HttpRequest, shape: type[Shape], **initial: Any) -> Shape:
    return shape(posted(request), initial=initial)


def form_page(request: HttpRequest, name: str, form: forms.Form, **context: Any) -> HttpResponse:
    return with_any_wait(render(request, f"pages/account/{name}.html", {"form": form, **context}), form)


def _email(autocomplete: str = "username") -> forms.CharField:
    widget = forms.EmailInput({"autocomplete": autocomplete})
    return forms.CharField(label="Email address", max_length=MAX_EMAIL_LENGTH, widget=widget)


def _name() -> forms.CharField:
    return forms.CharField(
        label="Name",
        required=False,
        max_length=MAX_NAME_LENGTH,
        help_text="Optional. An administrator's name is public beside their rulings.",
        widget=forms.TextInput({"autocomplete": "name"}),
    )


def _password(label: str, autocomplete: str = "current-password", help_text: str = "") -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": autocomplete})
    return forms.CharField(
        label=label, strip=False, max_length=MAX_PASSWORD_LENGTH, help_text=help_text, widget=widget
    )


def _new_password(label: str) -> forms.CharField:
    advice = "At least 10 characters. Not all digits, not a common one, and not like your name or address."
    return _password(label, "new-password", advice)


class _TypedTwice(forms.Form):
    repeats = "password"

    def clean(self) -> None:
        first, second = self.cleaned_data.get(self.repeats), self.cleaned_data.pop("again", None)
        if first and second and first != second:
            self.add_error("again", "The two passwords differ.")


class SignInForm(forms.Form):
    email = _email()
    password = _password("Password")


class SetUpForm(_TypedTwice):
    email = _email()
    name = _name()
    password = _new_password("Password")
    again = _password("Type it again", "new-password")


class AcceptForm(_TypedTwice):
    name = _name()
    password = _new_password("Password")
    again = _password("Type it again", "new-password")


class ResetRequestForm(forms.Form):
    email = _email()


class ResetForm(_TypedTwice):
    password = _new_password("New password")
    again = _password("Type it again", "new-password")


class PasswordForm(_TypedTwice):
    repeats = "new_password"

    current_password = _password("Current password")
    new_password = _new_password("New password")
    again = _password("Type it again", "new-password")


class NameForm(forms.Form):
    name = _name()


class TokenForm(forms.Form):
    label = forms.CharField(max_length=MAX_NAME_LENGTH, help_text="What it is for, such as “Lineup script”.")


class EraseForm(forms.Form):
    password = _password("Password")


class _Roles(forms.Form):
    is_administrator = forms.BooleanField(
        label="Administrator", required=False, help_text="Runs seasons, teams, rulings and people."
    )
    is_staff = forms.BooleanField(label="Staff", required=False, help_text="Looks after the rulesets.")


class InviteForm(_Roles):
    email = _email("off")
    field_order = ["email"]


class RolesForm(_Roles):
    revision = forms.IntegerField(widget=forms.HiddenInput)
