"""The ways in, which need no account: signing in, setting up, invitations and resets."""

from collections.abc import Callable
from functools import partial

from django.contrib import messages
from django.contrib.auth import login, logout
from django.contrib.sessions.backends.db import SessionStore
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from league.accounts import first_administrator, passwords
from league.accounts.links import RESET_LIFETIME, account_opened_by
from league.accounts.models import Account
from league.accounts.queries import has_administrator
from league.http.access import Rule
from league.http.accounts import and_then, source_of
from league.http.caching import View
from league.web.account.forms import (
    AcceptForm,
    ResetForm,
    ResetRequestForm,
    SetUpForm,
    SignInForm,
    form_for,
    form_page,
)
from league.web.base import local_address, page_for, refusals_on


def _entrance(view: View) -> Callable[..., HttpResponseBase]:
    return page_for(Rule.PUBLIC)(never_cache(view))


@_entrance
def sign_in(request: HttpRequest) -> HttpResponse:
    form = form_for(request, SignInForm)
    if form.is_valid():
        with refusals_on(form):
            return _enter(request, passwords.sign_in(**form.cleaned_data, source=source_of(request)))
    return form_page(request, "sign_in", form, is_set_up=has_administrator())


@page_for(Rule.PUBLIC, "POST")
def sign_out(request: HttpRequest) -> HttpResponse:
    """Public, so that a second click does not come back here by way of the sign-in page."""
    logout(request)
    return redirect("account_sign_in")


@_entrance
def set_up(request: HttpRequest, token: str) -> HttpResponse:
    if not first_administrator.may_set_up(token):
        return _dead_link(request, awaits_set_up=not has_administrator())
    form = form_for(request, SetUpForm)
    if form.is_valid():
        with refusals_on(form):
            account = first_administrator.set_up(token, **form.cleaned_data)
            return _enter(request, account, "You are the league's first administrator.")
    return form_page(request, "set_up", form)


@_entrance
def choose_password(request: HttpRequest, token: str) -> HttpResponse:
    """Opening a link does not use it up, since mail scanners open links too."""
    if (account := account_opened_by(token)) is None:
        return _dead_link(request)
    form = form_for(request, AcceptForm if account.is_pending else ResetForm)
    if form.is_valid():
        with refusals_on(form):
            return _enter(
                request, passwords.choose_password(token, **form.cleaned_data), "Your password is set."
            )
    return form_page(request, "choose_password", form, account=account)


@_entrance
def request_reset(request: HttpRequest) -> HttpResponse:
    form = form_for(request, ResetRequestForm)
    if form.is_valid():
        with refusals_on(form):
            email = passwords.admit_reset_request(**form.cleaned_data, source=source_of(request))
            reply = form_page(request, "reset_sent", form, email=email, minutes=RESET_LIFETIME.seconds // 60)
            return and_then(reply, partial(passwords.send_reset, email))
    return form_page(request, "reset", form)


def _enter(request: HttpRequest, account: Account, news: str = "") -> HttpResponse:
    SessionStore.clear_expired()
    login(request, account)
    if news:
        messages.success(request, news)
    return redirect(local_address(request.GET.get("next", "")) or "account")


def _dead_link(request: HttpRequest, *, awaits_set_up: bool = False) -> HttpResponse:
    return render(request, "pages/account/dead_link.html", {"awaits_set_up": awaits_set_up}, status=404)
