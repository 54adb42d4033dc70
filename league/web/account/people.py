"""Everybody's accounts, for administrators. Nothing here opens an account that has been accepted."""

from uuid import UUID

from django.contrib import messages
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from league.accounts import erasure, services
from league.accounts.links import INVITATION_LIFETIME
from league.accounts.models import Account
from league.accounts.queries import teams_by_owner, teams_of
from league.http.access import Rule, account_of
from league.http.accounts import find_account
from league.http.writing import origin_of
from league.ledger.refusals import Conflict
from league.web.account.forms import InviteForm, RolesForm, form_for, form_page
from league.web.base import page_for, refusals_on
from league.web.paging import page_of

_PAGE = 50


@page_for(Rule.ADMINISTRATOR)
def people(request: HttpRequest) -> HttpResponse:
    form = form_for(request, InviteForm)
    if form.is_valid():
        with refusals_on(form):
            return _invited(
                request, *services.invite_newcomer(**form.cleaned_data, key=origin_of(request).key)
            )
    page = page_of(request, Account.objects.order_by("email"), _PAGE)
    return form_page(request, "people", form, page=page, owned=teams_by_owner(page))


@page_for(Rule.ADMINISTRATOR)
def person(request: HttpRequest, pk: UUID) -> HttpResponse:
    account = find_account(pk)
    roles = {name: getattr(account, name) for name in RolesForm.base_fields}
    form = form_for(request, RolesForm, **roles)
    if form.is_valid():
        with refusals_on(form):
            try:
                changed = services.change_roles(account, **form.cleaned_data)
            except Conflict:
                # The page now shows the roles as they are, so saving again is an informed choice.
                form.data = {**request.POST.dict(), "revision": account.revision}
                raise
            messages.success(request, "The roles are saved.")
            stepped_down = changed == account_of(request) and not changed.is_administrator
            return redirect("account" if stepped_down else "office_accounts")
    return form_page(request, "person", form, account=account, teams=teams_of(account))


@page_for(Rule.ADMINISTRATOR, "POST")
def invite_again(request: HttpRequest, pk: UUID) -> HttpResponse:
    link = services.invite(find_account(pk), key=origin_of(request).key)
    return _invited(request, find_account(pk), link)


def _invited(request: HttpRequest, account: Account, link: str | None) -> HttpResponse:
    if link is None:
        messages.info(request, "They have accepted already, so nothing was sent.")
        return redirect("office_account", account.pk)
    context = {"account": account, "link": link, "days": INVITATION_LIFETIME.days}
    return render(request, "pages/account/invited.html", context)


@page_for(Rule.ADMINISTRATOR)
def erase(request: HttpRequest, pk: UUID) -> HttpResponse:
    form = form_for(request, Form)
    if pk == account_of(request).pk:
        return redirect("account_erase")
    # The second click of a double click finds it gone.
    if form.is_valid() and not Account.objects.filter(pk=pk).exists():
        return redirect("office_accounts")
    account = find_account(pk)
    if form.is_valid():
        with refusals_on(form):
            erasure.erase(account, by=account_of(request))
            messages.success(request, "The account is erased.")
            return redirect("office_accounts")
    return form_page(request, "erase", form, account=account, teams=teams_of(account))
