"""An empty SQLite database's tables straight from the models, in a fifth of the migrations' time."""

from django.apps import apps
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder


def create_tables_if_empty() -> None:
    """All or nothing. `migrate` must still follow, for the ledger's head and guards."""
    # On PostgreSQL, some of Django's own columns would come out wider than its migrations make them.
    if connection.vendor != "sqlite" or connection.introspection.table_names():
        return
    migrations = MigrationLoader(None).graph.nodes
    with connection.schema_editor() as editor:
        editor.create_model(MigrationRecorder.Migration)
        for model in apps.get_models():
            editor.create_model(model)
        applied = (MigrationRecorder.Migration(app=app, name=name) for app, name in migrations)
        MigrationRecorder(connection).migration_qs.bulk_create(applied)
