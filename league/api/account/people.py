"""Everybody's accounts, for administrators. Nothing here opens an account that has been accepted."""

from typing import Any
from uuid import UUID

from rest_framework import serializers
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request
from rest_framework.response import Response

from league.accounts import erasure, services
from league.accounts.models import Account
from league.api.account.shapes import AccountSerializer, email_field, shown, with_teams
from league.api.base import PagedList
from league.api.paging import PageQuery
from league.api.private import Private, operation, read
from league.http.access import Rule, account_of, open_to
from league.http.accounts import find_account
from league.http.writing import origin_of
from league.ledger.refusals import Conflict


class NewcomerSerializer(serializers.Serializer[Any]):
    email = email_field()
    is_administrator = serializers.BooleanField(default=False)
    is_staff = serializers.BooleanField(default=False)


class RolesSerializer(serializers.Serializer[Any]):
    is_administrator = serializers.BooleanField()
    is_staff = serializers.BooleanField()
    revision = serializers.IntegerField(help_text="As you read it. If the roles have changed since: 409.")


class InvitedAccountSerializer(AccountSerializer):
    link = serializers.URLField(allow_null=True, help_text="The invitation, which is also emailed.")


@open_to(Rule.ADMINISTRATOR)
class Accounts(Private, PagedList):
    renderer_classes = [JSONRenderer]
    serializer_class = AccountSerializer
    queryset = Account.objects.order_by("email")
    page_key = None

    def complete(self, rows: list[Any]) -> list[Any]:
        return with_teams(rows)

    @operation("list_accounts", AccountSerializer(many=True), query=PageQuery)
    def get(self, request: Request, *arguments: Any, **named: Any) -> Response:
        """Every account, by address."""
        return self.list(request)

    @operation("invite_account", InvitedAccountSerializer, NewcomerSerializer, status=201)
    def post(self, request: Request) -> Response:
        """Invites an address that has no account yet."""
        key = origin_of(request).key
        account, link = services.invite_newcomer(**read(request, NewcomerSerializer), key=key)
        return Response(shown(account) | {"link": link}, status=201)


@open_to(Rule.ADMINISTRATOR)
class OneAccount(Private):
    @operation("get_account", AccountSerializer)
    def get(self, request: Request, pk: UUID) -> Response:
        """An account, with its roles and teams."""
        return Response(shown(find_account(pk)))

    @operation("erase_account", None, status=204)
    def delete(self, request: Request, pk: UUID) -> Response:
        """Erases it for good. Its teams are left without an owner."""
        erasure.erase(find_account(pk), by=account_of(request))
        return Response(status=204)


@open_to(Rule.ADMINISTRATOR)
class Roles(Private):
    """Sets an account's roles. The last administrator cannot be removed."""

    @operation("change_roles", AccountSerializer, RolesSerializer)
    def put(self, request: Request, pk: UUID) -> Response:
        return Response(shown(services.change_roles(find_account(pk), **read(request, RolesSerializer))))


@open_to(Rule.ADMINISTRATOR)
class Invitation(Private):
    """Invites a pending account again."""

    @operation("invite_account_again", InvitedAccountSerializer)
    def post(self, request: Request, pk: UUID) -> Response:
        if link := services.invite(find_account(pk), key=origin_of(request).key):
            return Response(shown(find_account(pk)) | {"link": link})
        raise Conflict("the account has accepted its invitation")
