"""`?format=csv` on any route that returns a table."""

from collections.abc import Iterator, Mapping
from io import StringIO
from typing import Any

from defusedcsv import csv
from rest_framework.renderers import BaseRenderer


class CsvRenderer(BaseRenderer):
    """Nested values become columns such as `score.A`. A cell that looks like a formula is marked as text."""

    media_type = "text/csv"
    format = "csv"

    def render(
        self, data: Any, accepted_media_type: str | None = None, renderer_context: Any = None
    ) -> bytes:
        rows = [dict(_cells(row)) for row in data.get("results", data.get("rows", [data]))]
        columns = list(dict.fromkeys(column for row in rows for column in row))
        # A null score would otherwise leave an empty `score` beside `score.A` and `score.B`.
        parents = {column.rpartition(".")[0] for column in columns}
        text = StringIO()
        writer = csv.DictWriter(
            text, [each for each in columns if each not in parents], extrasaction="ignore"
        )
        writer.writeheader()
        writer.writerows(rows)
        name = "-".join(renderer_context["request"].path.strip("/").split("/")[2:])
        renderer_context["response"]["Content-Disposition"] = f'attachment; filename="{name}.csv"'
        # Without the mark, Excel takes the file for a legacy encoding.
        return text.getvalue().encode("utf-8-sig")


def _cells(row: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in row.items():
        if isinstance(value, Mapping):
            yield from _cells(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", " ".join(map(str, value)) if isinstance(value, list) else value
