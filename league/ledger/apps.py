from importlib import import_module

from django.apps import AppConfig
from django.db.models.signals import post_migrate
from django.utils.module_loading import autodiscover_modules


class LedgerConfig(AppConfig):
    name = "league.ledger"

    def ready(self) -> None:
        autodiscover_modules("events", "projections")
        # Models cannot be imported before this point.
        import_module("league.ledger.restorations")
        hooks = import_module("league.ledger.migration_hooks")
        post_migrate.connect(hooks.after_migrating, sender=self)
