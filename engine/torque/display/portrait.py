"""A player as a drawing: its cube before any scramble."""

from typing import Any

from engine.canonical import Document
from engine.torque.display.wording import faces_of
from engine.torque.laws import Laws
from engine.torque.state import ROLES


def portrait_of(laws: Laws, build: Document) -> dict[str, Any]:
    """With no known role, the cube has no `faces` to name."""
    role = build.get("role") if build.get("role") in ROLES else None
    return {
        "role": role,
        "label": role.capitalize() if role else "None",
        "cube": laws.pattern,
        "faces": faces_of(laws, role, laws.pattern) if role else [],
    }
