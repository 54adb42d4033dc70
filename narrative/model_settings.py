"""Where the optional model is. Kept apart from the call, whose imports take a second."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class ModelSettings:
    base_url: str
    model: str
    # Empty for a server that asks for none.
    api_key: str = field(repr=False)
    # For each call, from connecting to the last byte.
    timeout_s: float
