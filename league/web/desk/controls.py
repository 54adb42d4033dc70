"""The parts of the form that edits a ruleset. Each has the `problems` that the rules find at its place."""

import json
from contextlib import suppress
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from typing import Any

from engine.spelling import plain
from engine.sport import Figure

Schema = dict[str, Any]


@dataclass
class Part:
    """`name` is its name in the form and its ID in the page."""

    name: str
    title: str
    problems: list[str] = field(default_factory=list, init=False)


@dataclass
class Control(Part):
    """One value. `inherited` is the parent's, or None if the parent lacks the whole row."""

    heading: Figure
    schema: Schema
    text: str
    inherited: str | None

    @cached_property
    def kind(self) -> str:
        return kind_of(self.schema)

    @property
    def options(self) -> list[str]:
        return [str(option) for option in self.schema.get("enum", ())]

    @property
    def hint(self) -> str:
        if {"minimum", "maximum"} <= self.schema.keys():
            return " to ".join(plain(Decimal(str(self.schema[end]))) for end in ("minimum", "maximum"))
        return {"list": "Separated by commas", "json": "As JSON"}.get(self.kind, "")

    @property
    def is_changed(self) -> bool:
        if self.inherited is None or self.text.strip() == self.inherited:
            return False
        with suppress(ArithmeticError):
            return self.kind != "number" or Decimal(self.text) != Decimal(self.inherited)
        return True

    @property
    def was(self) -> str:
        return self.inherited or ("no" if self.kind == "boolean" else "empty")

    def value(self) -> Any:
        """None if it is left out. What cannot be read goes on as text, for the rules to refuse."""
        text = self.text.strip()
        if self.kind == "boolean":
            return bool(text)
        if self.kind == "list":
            return [item.strip() for item in text.split(",") if item.strip()]
        if self.kind == "json" or (self.schema.get("type") == "integer" and text.isdecimal()):
            with suppress(ValueError, RecursionError):
                return json.loads(text)
        return text or None


@dataclass
class Row(Part):
    """`key` is the name of a part, in a table whose rows are named."""

    label: str
    key: str | None
    is_new: bool
    controls: list[Control] = field(default_factory=list)


@dataclass
class Table(Part):
    """`most_rows` is 0 where the rows are fixed. `row_ids` outlast the removal of another row."""

    label: str
    row_ids: list[str]
    most_rows: int
    rows: list[Row] = field(default_factory=list)

    @property
    def has_room(self) -> bool:
        return len(self.rows) < self.most_rows


@dataclass
class Group(Part):
    controls: list[Control] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)


def kind_of(schema: Schema) -> str:
    types = schema["type"] if isinstance(schema.get("type"), list) else [schema.get("type")]
    if "enum" in schema:
        return "choice"
    if "integer" in types or "number" in types:
        return "number"
    if "array" in types and schema.get("items", {}).get("type") in ("string", "integer", "number"):
        return "list"
    return "boolean" if "boolean" in types else "text" if "string" in types else "json"


def text_of(schema: Schema, value: Any) -> str:
    if value is None or value is False:
        return ""
    match kind_of(schema):
        case "boolean":
            return "yes"
        case "list":
            return ", ".join(map(str, value))
        case "json":
            return json.dumps(value, sort_keys=True)
    return str(value)
