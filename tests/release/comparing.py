"""What counts as a break. A later release may add, and may neither take away nor demand more."""

_LOWER_LIMITS = ("minimum", "minLength", "minItems")
_UPPER_LIMITS = ("maximum", "maxLength", "maxItems")


def losses(released, today, place=""):
    """Where today's JSON differs from the released, other than by further keys."""
    if isinstance(released, dict) and isinstance(today, dict):
        for key, value in released.items():
            yield from (
                losses(value, today[key], f"{place}/{key}") if key in today else [f"{place}/{key} is gone"]
            )
    elif isinstance(released, list) and isinstance(today, list) and len(released) == len(today):
        for number, pair in enumerate(zip(released, today, strict=True)):
            yield from losses(*pair, f"{place}/{number}")
    elif released != today:
        yield f"{place} was {released!r:.80}, and is {today!r:.80}"


def shape_of(value):
    """For output whose values may change, as a match's do with a better pilot."""
    if isinstance(value, dict):
        return {key: shape_of(each) for key, each in value.items()}
    if isinstance(value, list):
        keys = set.intersection(*map(set, value)) if value and isinstance(value[0], dict) else ()
        return {"each": dict.fromkeys(sorted(keys), True)}
    return {}


def api_breaks(released, today):
    """Between two OpenAPI documents."""
    for path, methods in released["paths"].items():
        for method, operation in methods.items():
            place = f"{method.upper()} {path}"
            if now := today["paths"].get(path, {}).get(method):
                yield from _operation_breaks(_inlined(operation, released), _inlined(now, today), place)
            else:
                yield f"{place} is gone"


def _operation_breaks(old, new, place):
    if old["operationId"] != new["operationId"]:
        yield f"{place} has another ID"
    if any(way not in new.get("security", [{}]) for way in old.get("security", [{}])):
        yield f"{place} no longer takes the same credentials"
    yield from _schema_breaks(_request_of(old), _request_of(new), place, is_sent=True)
    yield from _schema_breaks(_replies_of(old), _replies_of(new), f"{place} reply", is_sent=False)


def _request_of(operation):
    parts = {f"{each['in']} {each['name']}": each for each in operation.get("parameters", ())}
    if body := operation.get("requestBody"):
        parts["body"] = body | {"schema": _contents_of(body)}
    return {
        "properties": {name: part["schema"] for name, part in parts.items()},
        "required": [name for name, part in parts.items() if part.get("required")],
    }


def _replies_of(operation):
    return {"properties": {status: _contents_of(each) for status, each in operation["responses"].items()}}


def _contents_of(message):
    return {"properties": {kind: each.get("schema", {}) for kind, each in message.get("content", {}).items()}}


def _schema_breaks(old, new, place, *, is_sent):
    """What a client sends must still be taken, and what it is sent must be what it knew."""
    given, taken = (old, new) if is_sent else (new, old)
    if "type" in taken and given.get("type") != taken["type"]:
        yield f"{place} has another type"
    if given.get("nullable") and not taken.get("nullable"):
        yield f"{place} differs in whether it may be null"
    for name in set(taken.get("required", ())) - set(given.get("required", ())):
        yield f"{place} {name} is {'now required' if is_sent else 'no longer always there'}"
    if "enum" in new and any(value not in new["enum"] for value in old.get("enum", ["any"] * is_sent)):
        yield f"{place} has lost a value"
    if is_sent and _is_narrower(new, old):
        yield f"{place} has a narrower limit"
    new_parts = _parts_of(new)
    for name, part in _parts_of(old).items():
        if name in new_parts:
            yield from _schema_breaks(part, new_parts[name], f"{place} {name}", is_sent=is_sent)
        else:
            yield f"{place} {name} is gone"


def _is_narrower(new, old):
    return any(new[key] > old.get(key, float("-inf")) for key in _LOWER_LIMITS if key in new) or any(
        new[key] < old.get(key, float("inf")) for key in _UPPER_LIMITS if key in new
    )


def _parts_of(schema):
    parts = dict(schema.get("properties", {}))
    for key in ("items", "additionalProperties"):
        if isinstance(schema.get(key), dict):
            parts[f"({key})"] = schema[key]
    for key in ("allOf", "anyOf", "oneOf"):
        parts |= {f"({key} {number})": each for number, each in enumerate(schema.get(key, ()))}
    return parts


def _inlined(node, document):
    """So that a component may be renamed."""
    if isinstance(node, list):
        return [_inlined(each, document) for each in node]
    if not isinstance(node, dict):
        return node
    if "$ref" in node:
        *_, kind, name = node["$ref"].split("/")
        return _inlined(document["components"][kind][name], document)
    return {key: _inlined(each, document) for key, each in node.items()}
