"""One spelling for each JSON value, so that equal values have equal hashes on every machine."""

import hashlib
import json
from typing import Any

# Objects, lists, text, whole numbers, booleans and null. A fraction is decimal text, such as "1.4".
Document = dict[str, Any]

_ENCODER = json.JSONEncoder(ensure_ascii=False, allow_nan=False, sort_keys=True, separators=(",", ":"))


def canonical_json(value: object) -> str:
    return _ENCODER.encode(value)


def sha256_hex(data: str | bytes) -> str:
    return hashlib.sha256(data.encode() if isinstance(data, str) else data).hexdigest()


def digest_of(value: object) -> str:
    return sha256_hex(canonical_json(value))
