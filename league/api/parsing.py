import json
from typing import Any

from rest_framework.exceptions import ParseError
from rest_framework.parsers import JSONParser


class WholeTextParser(JSONParser):
    """JSON can spell half a character, which could be neither stored nor quoted in a reply."""

    def parse(self, *arguments: Any, **options: Any) -> Any:
        parsed = super().parse(*arguments, **options)
        try:
            json.dumps(parsed, ensure_ascii=False).encode()
        except UnicodeEncodeError as error:
            half = ord(error.object[error.start])
            raise ParseError(f"The body holds U+{half:04X}, which is only half a character.") from None
        return parsed
