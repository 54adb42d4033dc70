from collections.abc import Sequence
from typing import Any

from rest_framework import serializers

from league.accounts.models import Account
from league.accounts.passwords import MAX_PASSWORD_LENGTH
from league.accounts.queries import teams_by_owner
from league.accounts.services import MAX_EMAIL_LENGTH


def email_field() -> serializers.CharField:
    return serializers.CharField(max_length=MAX_EMAIL_LENGTH)


def password_field() -> serializers.CharField:
    return serializers.CharField(max_length=MAX_PASSWORD_LENGTH, trim_whitespace=False)


class OwnedTeamSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField(source="pk")
    name = serializers.CharField()


class AccountSerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    email = serializers.CharField()
    name = serializers.CharField()
    is_administrator = serializers.BooleanField()
    is_staff = serializers.BooleanField()
    is_pending = serializers.BooleanField(help_text="Its invitation has not been accepted.")
    invited_at = serializers.DateTimeField(allow_null=True)
    mail_failed = serializers.BooleanField(help_text="The last email to it could not be sent.")
    revision = serializers.IntegerField(help_text="Name it when you change the roles.")
    teams = OwnedTeamSerializer(many=True)


def with_teams(accounts: Sequence[Account]) -> list[dict[str, Any]]:
    """As `AccountSerializer` reads them."""
    owned, own_fields = teams_by_owner(accounts), AccountSerializer().fields.keys() - {"teams"}
    return [
        {name: getattr(account, name) for name in own_fields} | {"teams": owned[account.actor]}
        for account in accounts
    ]


def shown(account: Account) -> dict[str, Any]:
    return dict(AccountSerializer(with_teams([account])[0]).data)


class TokenSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField()
    label = serializers.CharField()  # type: ignore[assignment]
    created_at = serializers.DateTimeField()


class IssuedTokenSerializer(TokenSerializer):
    token = serializers.CharField(help_text="Shown only now. Send it as `Authorization: Bearer TOKEN`.")
