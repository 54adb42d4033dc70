"""One's own account."""

from django.contrib import messages
from django.contrib.auth import logout, update_session_auth_hash
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from league.accounts import erasure, passwords, services
from league.accounts.queries import teams_of
from league.accounts.tokens import issue_token, revoke_token
from league.http.access import Rule, account_of
from league.http.accounts import source_of
from league.web.account.forms import EraseForm, NameForm, PasswordForm, TokenForm, form_for, form_page
from league.web.base import page_for, refusals_on


@page_for(Rule.SIGNED_IN)
def hub(request: HttpRequest) -> HttpResponse:
    account = account_of(request)
    form = form_for(request, NameForm, name=account.name)
    if form.is_valid():
        with refusals_on(form):
            services.rename(account, **form.cleaned_data)
            messages.success(request, "Your name is saved.")
            return redirect("account")
    return form_page(request, "hub", form, teams=teams_of(account))


@page_for(Rule.SIGNED_IN)
def change_password(request: HttpRequest) -> HttpResponse:
    form = form_for(request, PasswordForm)
    if form.is_valid():
        with refusals_on(form):
            account = account_of(request)
            request.user = passwords.change_password(account, **form.cleaned_data, source=source_of(request))
            update_session_auth_hash(request, request.user)
            messages.success(
                request, "Your password is changed. Other sessions and all API tokens have ended."
            )
            return redirect("account")
    return form_page(request, "password", form)


@page_for(Rule.SIGNED_IN)
def tokens(request: HttpRequest) -> HttpResponse:
    account, form, secret = account_of(request), form_for(request, TokenForm), None
    if form.is_valid():
        with refusals_on(form):
            # Shown in this reply, since a redirect would have to store it on the way.
            _, secret = issue_token(account, **form.cleaned_data, key=request.POST.get("key", ""))
            form = TokenForm()
    return form_page(request, "tokens", form, secret=secret, tokens=account.tokens.order_by("-pk"))


@page_for(Rule.SIGNED_IN, "POST")
def revoke(request: HttpRequest, pk: int) -> HttpResponse:
    if revoke_token(account_of(request), pk):
        messages.success(request, "The token is revoked.")
    return redirect("account_tokens")


@page_for(Rule.SIGNED_IN)
def erase(request: HttpRequest) -> HttpResponse:
    account, form = account_of(request), form_for(request, EraseForm)
    if form.is_valid():
        with refusals_on(form):
            passwords.confirm_password(account, **form.cleaned_data, source=source_of(request))
            erasure.erase(account, by=account)
            logout(request)
            return render(request, "pages/account/erased.html")
    return form_page(request, "erase", form, account=account, teams=teams_of(account))
