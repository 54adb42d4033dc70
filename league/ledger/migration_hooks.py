"""What must hold after every migration."""

from django.db import connection

from league.ledger.grants import grant_privileges
from league.ledger.guards import install_guards
from league.ledger.models import Head
from league.ledger.queries import last_link


def after_migrating(**_: object) -> None:
    # SQLite drops a table's triggers whenever a migration remakes it, so no migration can own them.
    install_guards()
    grant_privileges()
    if Head._meta.db_table in connection.introspection.table_names():
        sequence, digest = last_link()
        Head.objects.get_or_create(pk=Head.ONLY, defaults={"sequence": sequence, "digest": digest})
