"""The ways in, which need no token."""

from functools import partial
from typing import Any

from django.utils.decorators import method_decorator
from django.views.decorators.cache import never_cache
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from league.accounts import first_administrator, passwords
from league.accounts.tokens import issue_token
from league.api.account.shapes import (
    AccountSerializer,
    IssuedTokenSerializer,
    TokenSerializer,
    email_field,
    password_field,
    shown,
)
from league.api.private import operation, read
from league.http.access import Rule, open_to
from league.http.accounts import and_then, source_of


class SignInSerializer(serializers.Serializer[Any]):
    email = email_field()
    password = password_field()
    label = serializers.CharField(default="API", help_text="What the token is for.")  # type: ignore[assignment]


class NewPasswordSerializer(serializers.Serializer[Any]):
    token = serializers.CharField(help_text="The last part of the link's path.")
    password = password_field()


class AcceptanceSerializer(NewPasswordSerializer):
    name = serializers.CharField(required=False, allow_blank=True)


class SetUpSerializer(AcceptanceSerializer):
    email = email_field()


class ResetRequestSerializer(serializers.Serializer[Any]):
    email = email_field()


@method_decorator(never_cache, name="dispatch")
class Entrance(APIView):
    """No reply of these is for another reader."""


@open_to(Rule.PUBLIC)
class SignIn(Entrance):
    """Makes an API token from an email address and a password."""

    @operation("sign_in", IssuedTokenSerializer, SignInSerializer, status=201, limited=True)
    def post(self, request: Request) -> Response:
        given = read(request, SignInSerializer)
        account = passwords.sign_in(given["email"], given["password"], source=source_of(request))
        token, secret = issue_token(account, given["label"], key=request.headers.get("Idempotency-Key", ""))
        return Response({**TokenSerializer(token).data, "token": secret}, status=201)


@open_to(Rule.PUBLIC)
class SetUp(Entrance):
    """Makes the first administrator, from the link that `twl serve` prints while there is none."""

    @operation("set_up_league", AccountSerializer, SetUpSerializer, status=201)
    def post(self, request: Request) -> Response:
        return Response(shown(first_administrator.set_up(**read(request, SetUpSerializer))), status=201)


@open_to(Rule.PUBLIC)
class Acceptance(Entrance):
    """Accepts an invitation by choosing a password."""

    @operation("accept_invitation", AccountSerializer, AcceptanceSerializer)
    def post(self, request: Request) -> Response:
        return Response(shown(passwords.choose_password(**read(request, AcceptanceSerializer))))


@open_to(Rule.PUBLIC)
class ResetRequest(Entrance):
    """Emails a link if the address has an account. The reply is the same if it has none."""

    @operation("request_password_reset", None, ResetRequestSerializer, status=202, limited=True)
    def post(self, request: Request) -> Response:
        given = read(request, ResetRequestSerializer)
        email = passwords.admit_reset_request(**given, source=source_of(request))
        return and_then(Response(status=202), partial(passwords.send_reset, email))


@open_to(Rule.PUBLIC)
class Reset(Entrance):
    """Sets a new password from a reset link, and ends every session and token of the account."""

    @operation("reset_password", AccountSerializer, NewPasswordSerializer)
    def post(self, request: Request) -> Response:
        return Response(shown(passwords.choose_password(**read(request, NewPasswordSerializer))))
