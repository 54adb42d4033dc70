"""On PostgreSQL, what the application's role may do with each table.

That role is whichever one the owner's default privileges let insert, as `deploy/roles.sql` arranges. So no
setting has to name it, and a new table is insert-only until this has run.
"""

from django.db import connection, transaction
from django.db.migrations.recorder import MigrationRecorder

from league.ledger.models import InsertOnly, tables_of_kind

_APPLICATION_ROLES = """SELECT DISTINCT grantee::regrole::text FROM pg_default_acl, aclexplode(defaclacl)
    WHERE pg_get_userbyid(defaclrole) = current_user AND defaclobjtype = 'r'
    AND privilege_type = 'INSERT' AND grantee NOT IN (0, defaclrole)"""


def grant_privileges() -> None:
    if connection.vendor != "postgresql":
        return
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute(_APPLICATION_ROLES)
        for (role,) in cursor.fetchall():
            for table, privileges in _privileges().items():
                cursor.execute(f'REVOKE ALL ON "{table}" FROM {role}')
                cursor.execute(f'GRANT {privileges} ON "{table}" TO {role}')


def may_migrate() -> bool:
    """False for the application's role."""
    if connection.vendor != "postgresql":
        return True
    with connection.cursor() as cursor:
        cursor.execute("SELECT has_schema_privilege(current_schema(), 'CREATE')")
        return bool(cursor.fetchone()[0])


def _privileges() -> dict[str, str]:
    insert_only = {model._meta.db_table for model in tables_of_kind(InsertOnly)}
    return {MigrationRecorder.Migration._meta.db_table: "SELECT"} | {
        table: "SELECT, INSERT" if table in insert_only else "SELECT, INSERT, UPDATE, DELETE, TRUNCATE"
        for table in connection.introspection.django_table_names(only_existing=True)
    }
