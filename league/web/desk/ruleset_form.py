"""A form for any sport's ruleset, made from its JSON Schema. It leaves every check to the sport."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from engine.canonical import Document
from engine.spelling import keyword, quoted
from engine.sport import Sport
from league.rulesets.differences import Path, place_of, spaced, title_of
from league.web.desk.controls import Control, Group, Part, Row, Schema, Table, text_of

_MOST_ROWS = 100
_PLACE = re.compile(r"[\w.\[\]]+")
_LAST_STEP = re.compile(r"[.\[]?[^.\[]*$")


class Problem(NamedTuple):
    """`anchor` is the ID of what is at fault, if the form has it."""

    text: str
    anchor: str


class _Spot(NamedTuple):
    """A value's name in the form, its path in the ruleset, and what the draft and the parent have there."""

    name: str
    path: Path
    saved: Any
    inherited: Any

    def within(self, key: str) -> "_Spot":
        saved, inherited = ((each or {}).get(key) for each in (self.saved, self.inherited))
        return _Spot(f"{self.name}.{key}", (*self.path, key), saved, inherited)


class RulesetForm:
    """Shows `typed` if there is any, and otherwise `saved`. `value` is the ruleset that it shows."""

    def __init__(
        self, sport: Sport, saved: Document, parent: Document, typed: Mapping[str, Any] | None = None
    ) -> None:
        self._sport, self._typed = sport, typed
        self._schema = sport.input_schemas()["ruleset"]
        self._parts: dict[str, Part] = {}
        self.repeats: list[str] = []
        self.problems: list[Problem] = []
        self.groups = [Group("rules", "Ruleset")]
        # A draft's name always differs, which is not worth marking.
        self.value = self._read_groups(_Spot("rules", (), saved, parent | {"name": None}))
        # Those with tables take a whole line of the page, so they go last.
        self.groups.sort(key=lambda group: bool(group.tables))

    @property
    def parts(self) -> Iterator[Part]:
        for group in self.groups:
            yield from (group, *group.controls)
            for table in group.tables:
                yield table
                for row in table.rows:
                    yield from (row, *row.controls)

    def add_problems(self, problems: Iterable[str]) -> None:
        """A problem begins with its place. It goes to the nearest part, and the place is put into words."""
        for problem in problems:
            place = nearest = found[0] if (found := _PLACE.match(problem)) else ""
            while nearest and nearest not in self._parts:
                nearest = _LAST_STEP.sub("", nearest, count=1)
            if part := self._parts.get(nearest):
                complaint = problem.removeprefix(place) if nearest == place else f": {problem}"
                part.problems.append(complaint.lstrip(": "))
                self.problems.append(Problem(part.title + complaint, part.name))
            else:
                self.problems.append(Problem(problem, ""))

    def _read_groups(self, spot: _Spot) -> Document:
        value = {}
        for key, schema in self._properties(self._schema).items():
            group = self.groups[0]
            if "properties" in schema or self._row_schema(schema):
                group = self._parts[key] = Group(f"group.{key}", spaced(key))
                self.groups.append(group)
            value[key] = self._read(schema, spot.within(key), group)
        return _given(value)

    def _read(self, schema: Schema, spot: _Spot, group: Group) -> Any:
        if "const" in schema:
            return schema["const"]
        if row_schema := self._row_schema(schema):
            return self._read_table(schema, row_schema, spot, group)
        if properties := self._properties(schema):
            return _given(
                {key: self._read(each, spot.within(key), group) for key, each in properties.items()}
            )
        group.controls.append(self._control(schema, spot, is_new=spot.path == ("name",)))
        return group.controls[-1].value()

    def _read_table(self, schema: Schema, row_schema: Schema, spot: _Spot, group: Group) -> Any:
        is_list, fixed = schema["type"] == "array", list(schema.get("properties", ()))
        keys = fixed or ([] if is_list else sorted(spot.saved or ()))
        saved = (spot.saved or []) if is_list else [(spot.saved or {}).get(key) for key in keys]
        ids = [str(number) for number in range(1, len(saved) + 1)]
        if self._typed is not None and not fixed:
            ids = _row_ids(self._typed, spot.name)
        most = (
            0
            if fixed
            else min(schema.get("maxItems") or schema.get("maxProperties") or _MOST_ROWS, _MOST_ROWS)
        )
        table = Table(spot.name, title_of(spot.path), spaced(str(spot.path[-1])), ids, most)
        group.tables.append(table)
        self._parts[place_of(spot.path)] = table
        values: dict[str | int, Document] = {}
        for number, row_id in enumerate(ids, 1):
            name, own = f"{spot.name}.{row_id}", saved[number - 1] if self._typed is None else None
            step: str | int
            if is_list:
                key, step = None, number
                inherited = next(iter((spot.inherited or [])[number - 1 : number]), None)
            else:
                key = keys[number - 1] if fixed or self._typed is None else self._typed.get(name, "")
                step = keyword(key)
                inherited = (spot.inherited or {}).get(step)
            if step in values:
                self.repeats.append(f"{place_of(spot.path)} has the name {quoted(str(step))} twice")
            at = _Spot(name, (*spot.path, step), own, inherited)
            row = Row(name, title_of(at.path), spaced(str(step)), None if fixed else key, inherited is None)
            table.rows.append(row)
            values[step] = self._read_row(row_schema, at, row)
        return list(values.values()) if is_list else values

    def _read_row(self, schema: Schema, spot: _Spot, row: Row) -> Document:
        self._parts[place_of(spot.path)] = row
        properties = self._properties(schema)
        row.controls += (
            self._control(each, spot.within(key), row.is_new) for key, each in properties.items()
        )
        return _given({key: control.value() for key, control in zip(properties, row.controls, strict=True)})

    def _control(self, schema: Schema, spot: _Spot, is_new: bool) -> Control:
        heading = self._sport.ruleset_heading(str(spot.path[-1]))
        text = text_of(schema, spot.saved) if self._typed is None else self._typed.get(spot.name, "")
        title = f"{title_of(spot.path[:-1])}: {heading.label.lower()}" if spot.path[:-1] else heading.label
        control = Control(
            spot.name, title, heading, schema, text, None if is_new else text_of(schema, spot.inherited)
        )
        self._parts[place_of(spot.path)] = control
        return control

    def _row_schema(self, schema: Schema) -> Schema | None:
        """Of a list of objects, of objects by name, or of an object that only holds several of one kind."""
        members = list(schema.get("properties", {}).values())
        is_uniform = len(members) > 1 and all(each == members[0] for each in members)
        row = schema.get("items") or schema.get("additionalProperties") or (is_uniform and members[0])
        return found if isinstance(row, dict) and "properties" in (found := self._resolved(row)) else None

    def _properties(self, schema: Schema) -> dict[str, Schema]:
        return {key: self._resolved(each) for key, each in schema.get("properties", {}).items()}

    def _resolved(self, schema: Schema) -> Schema:
        """Follows a reference, and sees through "or null"."""
        choices = [each for each in schema.get("anyOf", ()) if each.get("type") != "null"]
        if len(choices) == 1:
            return self._resolved(choices[0])
        if "$ref" in schema:
            return self._resolved(self._schema["$defs"][schema["$ref"].rpartition("/")[2]])
        return schema


def with_rows_changed(typed: Mapping[str, Any]) -> dict[str, str]:
    """After a button that adds or removes a row. A new row starts as a copy of the last, less its name."""
    changed = dict(typed.items())
    if table := typed.get("add"):
        ids = _row_ids(typed, table)
        new_id = str(max(map(int, ids), default=0) + 1)
        last = f"{table}.{ids[-1] if ids else 0}."
        copied = {name: text for name, text in changed.items() if name.startswith(last)}
        changed |= {f"{table}.{new_id}.{name.removeprefix(last)}": text for name, text in copied.items()}
        changed[table] = " ".join([*ids, new_id])
    elif row := typed.get("remove"):
        table, _, row_id = row.rpartition(".")
        changed[table] = " ".join(each for each in _row_ids(typed, table) if each != row_id)
    return changed


def _row_ids(typed: Mapping[str, Any], table: str) -> list[str]:
    return list(dict.fromkeys(re.findall("[0-9]{1,6}", typed.get(table, ""))))[:_MOST_ROWS]


def _given(value: Document) -> Document:
    return {key: item for key, item in value.items() if item is not None}
