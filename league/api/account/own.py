"""The account that the token belongs to."""

from typing import Any

from django.db.models import QuerySet
from rest_framework import serializers
from rest_framework.exceptions import NotFound
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request
from rest_framework.response import Response

from league.accounts import erasure, passwords, services
from league.accounts.models import ApiToken
from league.accounts.tokens import revoke_token
from league.api.account.shapes import AccountSerializer, TokenSerializer, password_field, shown
from league.api.base import PagedList
from league.api.paging import PageQuery
from league.api.private import Private, operation, read
from league.http.access import Rule, account_of, bearer_token, open_to
from league.http.accounts import source_of


class AccountNameSerializer(serializers.Serializer[Any]):
    name = serializers.CharField(allow_blank=True)


class PasswordChangeSerializer(serializers.Serializer[Any]):
    current_password = password_field()
    new_password = password_field()


class ErasureSerializer(serializers.Serializer[Any]):
    password = password_field()


@open_to(Rule.SIGNED_IN)
class OwnAccount(Private):
    """Your account, with its roles and teams."""

    @operation("get_own_account", AccountSerializer)
    def get(self, request: Request) -> Response:
        return Response(shown(account_of(request)))

    @operation("rename_own_account", AccountSerializer, AccountNameSerializer)
    def patch(self, request: Request) -> Response:
        return Response(shown(services.rename(account_of(request), **read(request, AccountNameSerializer))))


@open_to(Rule.SIGNED_IN)
class Password(Private):
    """Changes your password. It ends your sessions, and every token but the one that asks."""

    @operation("change_password", None, PasswordChangeSerializer, status=204, limited=True)
    def post(self, request: Request) -> Response:
        given, token = read(request, PasswordChangeSerializer), bearer_token(request)
        passwords.change_password(account_of(request), **given, source=source_of(request), keep_token=token)
        return Response(status=204)


@open_to(Rule.SIGNED_IN)
class Erasure(Private):
    """Erases your account for good. Its teams are left without an owner."""

    @operation("erase_own_account", None, ErasureSerializer, status=204, limited=True)
    def post(self, request: Request) -> Response:
        account = account_of(request)
        passwords.confirm_password(account, **read(request, ErasureSerializer), source=source_of(request))
        erasure.erase(account, by=account)
        return Response(status=204)


@open_to(Rule.SIGNED_IN)
class Tokens(Private, PagedList):
    """Your tokens, without their secrets."""

    renderer_classes = [JSONRenderer]
    serializer_class = TokenSerializer

    def get_queryset(self) -> QuerySet[ApiToken]:
        return account_of(self.request).tokens.all()

    @operation("list_tokens", TokenSerializer(many=True), query=PageQuery)
    def get(self, request: Request, *arguments: Any, **named: Any) -> Response:
        return self.list(request)


@open_to(Rule.SIGNED_IN)
class Token(Private):
    """Revokes one of your tokens."""

    @operation("revoke_token", None, status=204)
    def delete(self, request: Request, pk: int) -> Response:
        if not revoke_token(account_of(request), pk):
            raise NotFound(f"You have no token {pk}.")
        return Response(status=204)
