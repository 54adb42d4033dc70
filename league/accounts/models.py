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

    USERNAME_FIELD = "email"
    objects: ClassVar[BaseUserManager[Self]] = BaseUserManager()

    @property
    def actor(self) -> str:
        """What the ledger calls it."""
        return self.id.hex


class ApiToken(models.Model):
    """The secret itself is shown once and never stored."""

    account = models.ForeignKey(Account, models.CASCADE, related_name="tokens")
    label = models.TextField()
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField()
