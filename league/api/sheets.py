"""`?format=csv` on any route that returns a table."""

from collections.abc import Iterator, Mapping
from io import StringIO
from typing import Any

from defusedcsv import csv
from rest_framework.exceptions import ParseError
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.renderers import BaseRenderer


class Negotiation(DefaultContentNegotiation):
    def filter_renderers(self, renderers: Any, format: str) -> Any:
        if format not in (offered := [renderer.format for renderer in renderers]):
            raise ParseError(f"format: this route offers {' and '.join(offered)}.")
        return super().filter_renderers(renderers, format)


class CsvRenderer(BaseRenderer):
    """Nested values become columns such as `score.A`. A cell that looks like a formula is marked as text."""

    media_type = "text/csv"
    format = "csv"

    def render(
        self, data: Any, accepted_media_type: str | None = None, renderer_context: Any = None
    ) -> bytes:
        rows = [dict(_cells(row)) for row in data.get("results", data.get("rows", [data]))]
        columns = list(dict.fromkeys(column for row in rows for column in row)) or _declared_columns(data)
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


def _declared_columns(data: Any) -> list[str]:
    """A table with no rows still has a header."""
    rows = data["results"].serializer if "results" in data else data.serializer.fields["rows"]
    return list(rows.child.fields)


def _cells(row: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in row.items():
        if isinstance(value, Mapping):
            yield from _cells(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", " ".join(map(str, value)) if isinstance(value, list) else value
