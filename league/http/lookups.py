from typing import TypeVar

from django.db.models import Model, QuerySet
from rest_framework.exceptions import NotFound

Row = TypeVar("Row", bound=Model)


def find(rows: QuerySet[Row], kind: str, pk: int) -> Row:
    if row := rows.filter(pk=pk).first():
        return row
    raise NotFound(f"There is no {kind} {pk}.")
