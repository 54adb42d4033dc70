from typing import ClassVar, Self
from uuid import uuid4

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models


class Account(AbstractBaseUser):
    """Any account may own teams. Until its invitation is accepted, it has no usable password."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    email = models.EmailField(unique=True, help_text="In lower case.")
    name = models.TextField(blank=True, help_text="Public, beside an administrator's rulings.")
    is_administrator = models.BooleanField(default=False)
    is_staff = models.BooleanField(default=False)
    revision = models.IntegerField(default=1, help_text="A change of roles names the one it started from.")
    invited_at = models.DateTimeField(null=True)
    invitation_key = models.TextField(blank=True, help_text="Of the request that last invited it.")
    mail_failed = models.BooleanField(default=False, help_text="The last email to it could not be sent.")

    USERNAME_FIELD = "email"
    objects: ClassVar[BaseUserManager[Self]] = BaseUserManager()

    @property
    def actor(self) -> str:
        """What the ledger calls it."""
        return self.id.hex

    @property
    def is_pending(self) -> bool:
        return not self.has_usable_password()


class ApiToken(models.Model):
    """The secret itself is shown once and never stored."""

    account = models.ForeignKey(Account, models.CASCADE, related_name="tokens")
    label = models.TextField()
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField()
    request_digest = models.CharField(max_length=64, help_text="Recognises a repeat of the request for it.")
    salt = models.CharField(max_length=64)


class Attempt(models.Model):
    """A recent wrong password or request for a reset. Both addresses are kept as keyed hashes."""

    purpose = models.CharField(max_length=20)
    email = models.CharField(max_length=64, db_index=True)
    source = models.CharField(max_length=64, db_index=True)
    made_at = models.DateTimeField(db_index=True)
