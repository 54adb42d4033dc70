import json
from typing import Any

from rest_framework.exceptions import ParseError
from rest_framework.parsers import JSONParser

from engine.files import MAX_NESTING

# Every item of a list is checked, and gets its own message, before the list's length is.
MAX_BODY_VALUES = 50_000
TOO_DEEP = f"The body is nested more than {MAX_NESTING} levels deep."


class WholeTextParser(JSONParser):
    """JSON can spell half a character, which could be neither stored nor quoted in a reply."""

    def parse(self, *arguments: Any, **options: Any) -> Any:
        parsed = super().parse(*arguments, **options)
        _require_bounded(parsed)
        try:
            json.dumps(parsed, ensure_ascii=False).encode()
        except UnicodeEncodeError as error:
            half = ord(error.object[error.start])
            raise ParseError(f"The body holds U+{half:04X}, which is only half a character.") from None
        return parsed


def _require_bounded(body: object) -> None:
    level, count = [body], 0
    for _ in range(MAX_NESTING):
        containers = (each for each in level if isinstance(each, dict | list))
        level = [item for each in containers for item in (each.values() if isinstance(each, dict) else each)]
        if (count := count + len(level)) > MAX_BODY_VALUES:
            raise ParseError(f"The body holds more than {MAX_BODY_VALUES:,} values.")
    if any(isinstance(each, dict | list) for each in level):
        raise ParseError(TOO_DEEP)
