"""What every sport's pydantic models share: exact numbers, safe names, and errors as plain sentences."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Annotated, Any, NamedTuple, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    GetJsonSchemaHandler,
    PlainSerializer,
    StringConstraints,
    ValidationError,
    WithJsonSchema,
    model_validator,
)
from pydantic_core import CoreSchema, ErrorDetails, core_schema

from engine.canonical import Document
from engine.errors import Unreadable
from engine.spelling import keyword, plain, quoted, suggestion

MAX_NAME_CHARACTERS = 80
MAX_WORD_CHARACTERS = 40
MAX_PROBLEMS = 50
_LARGEST_DIGITS = 12
# Fine enough for any real value, and coarse enough that 0.1 + 0.2 from a program is 0.3.
_FINEST = Decimal("1e-12")
_DECIMAL_TEXT = re.compile(r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)")


def _exact(value: object) -> Decimal:
    is_text = isinstance(value, str) and _DECIMAL_TEXT.fullmatch(value.strip())
    if isinstance(value, bool) or not (is_text or isinstance(value, int | float | Decimal)):
        raise ValueError(f"must be a number such as 2 or 1.5, not {_kind_of(value)}")
    # A huge whole number would take seconds to convert, so its size is checked first.
    number = value if isinstance(value, int) else Decimal(str(value))
    if isinstance(number, Decimal) and not number.is_finite():
        raise ValueError("must be a finite number")
    if not -(10**_LARGEST_DIGITS) < number < 10**_LARGEST_DIGITS:
        raise ValueError(f"is too large: a number has at most {_LARGEST_DIGITS} digits before the point")
    return Decimal(plain(Decimal(number).quantize(_FINEST)))


def whole(value: object) -> int:
    number = _exact(value)
    if number != int(number):
        raise ValueError(f"must be a whole number, not {plain(number)}")
    return int(number)


def _stored_number(number: Decimal) -> int | str:
    return int(number) if number == int(number) else plain(number)


def _printable(text: str) -> str:
    for character in text:
        if unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp"):
            raise ValueError(f"must not contain the character U+{ord(character):04X}")
    return text


def one_line(value: object) -> object:
    return _printable(value.strip()) if isinstance(value, str) else value


def as_keyword(value: object) -> object:
    return keyword(_printable(value.strip())) if isinstance(value, str) else value


Number = Annotated[
    Decimal,
    BeforeValidator(_exact),
    PlainSerializer(_stored_number),
    WithJsonSchema({"type": ["number", "string"], "pattern": f"^{_DECIMAL_TEXT.pattern}$"}),
]
Whole = Annotated[int, BeforeValidator(whole)]
Name = Annotated[
    str,
    StringConstraints(strict=True, min_length=1, max_length=MAX_NAME_CHARACTERS),
    BeforeValidator(one_line),
]
Word = Annotated[
    str, StringConstraints(strict=True, max_length=MAX_WORD_CHARACTERS), BeforeValidator(as_keyword)
]


@dataclass(frozen=True)
class Between:
    """Bounds for a `Number` or a `Whole`, and the decimal places that the engine can hold of it."""

    lowest: int | str
    highest: int | str
    places: int = 0

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_after_validator_function(self._check, handler(source))

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: GetJsonSchemaHandler) -> Document:
        return {**handler(schema), "minimum": float(self.lowest), "maximum": float(self.highest)}

    def _check(self, number: Decimal | int) -> Decimal | int:
        if not Decimal(self.lowest) <= number <= Decimal(self.highest):
            raise ValueError(f"must be from {self.lowest} to {self.highest}, not {plain(number)}")
        step = Decimal(10) ** -self.places
        if number % step:
            raise ValueError(f"must be a multiple of {plain(step)} to be held exactly, not {plain(number)}")
        return number


def distinct_keys(value: object) -> object:
    """An object with its keys as keywords, provided that no two become the same."""
    if not isinstance(value, dict):
        return value
    found: dict[str, Any] = {}
    for key, item in value.items():
        word = keyword(str(key).encode(errors="replace").decode())
        if word in found:
            raise ValueError(f"has the key {quoted(word)} twice")
        found[word] = item
    return found


Item = TypeVar("Item")
ByWord = Annotated[dict[Word, Item], Field(max_length=64), BeforeValidator(distinct_keys)]


class _UnknownKey(NamedTuple):
    """Stands in for the value under an unknown key, to carry the known keys to the error message."""

    known: Sequence[str]


class Shape(BaseModel):
    """An object with known keys."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _mark_unknown_keys(cls, value: object) -> object:
        value = distinct_keys(value)
        if not isinstance(value, dict):
            return value
        known = [field.alias or name for name, field in cls.model_fields.items()]
        return {key: item if key in known else _UnknownKey(known) for key, item in value.items()}

    def stored(self) -> Document:
        """JSON with no floats, the same for equal values."""
        return self.model_dump(mode="json", exclude_none=True, by_alias=True)


SomeShape = TypeVar("SomeShape", bound=Shape)


def read(shape: type[SomeShape], value: object) -> SomeShape:
    try:
        return shape.model_validate(value)
    except ValidationError as error:
        problems = [_sentence(details) for details in error.errors(include_url=False)[:MAX_PROBLEMS]]
        if error.error_count() > MAX_PROBLEMS:
            problems.append(f"and {error.error_count() - MAX_PROBLEMS} more problems")
        raise Unreadable(*problems) from None


def _sentence(details: ErrorDetails) -> str:
    path, given = details["loc"], details["input"]
    if isinstance(given, _UnknownKey):
        key = str(path[-1])
        return f"{_place(path[:-1])} has an unknown key {quoted(key)}; {suggestion(key, given.known)}"
    return f"{_place(path)} {_complaint(details)}"


def _place(path: Sequence[int | str]) -> str:
    """Such as `robots[2].build.drive`, counting from 1 as slots do."""
    steps = (f"[{step + 1}]" if isinstance(step, int) else f".{step[:MAX_WORD_CHARACTERS]}" for step in path)
    return "".join(steps).replace(".[key]", " (the key)").removeprefix(".") or "the top level"


_EXPECTED = {
    "model_type": "an object",
    "dict_type": "an object",
    "list_type": "a list",
    "tuple_type": "a list",
    "string_type": "text",
    "bool_type": "true or false",
}


def _complaint(details: ErrorDetails) -> str:
    kind, context = details["type"], details.get("ctx", {})
    if kind in _EXPECTED:
        return f"must be {_EXPECTED[kind]}, not {_kind_of(details['input'])}"
    match kind:
        case "value_error":
            return str(context["error"])
        case "missing":
            return "is missing"
        case "string_too_short":
            return "must not be empty"
        case "string_too_long":
            return f"is longer than {context['max_length']} characters"
        case "too_long":
            return f"has more than {context['max_length']} items"
        case "too_short":
            return f"needs at least {context['min_length']} of its items"
        case "literal_error":
            return f"must be {context['expected']}, not {_kind_of(details['input'])}"
    return f"is wrong: {details['msg']}"


def _kind_of(value: object) -> str:
    match value:
        case None:
            return "null"
        case bool():
            return "true" if value else "false"
        case str():
            return f"the text {quoted(value)}"
        case int() | float() | Decimal():
            return f"the number {value}" if abs(value) < 10**_LARGEST_DIGITS else "a number"
        case dict():
            return "an object"
        case list() | tuple():
            return "a list"
    return f"a {type(value).__name__}"
