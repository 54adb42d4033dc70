from typing import NamedTuple


class Figure(NamedTuple):
    key: str
    label: str
    value: float
    unit: str = ""
    at_most: float | None = None
    at_least: float | None = None
    # A target stricter than `at_most`, which is then the floor.
    aim: float | None = None

    @property
    def verdict(self) -> str:
        if self.at_least is not None:
            return f"{'above' if self.value >= self.at_least else 'UNDER'} {self.at_least:g}"
        if self.at_most is None:
            return ""
        if self.aim is not None and self.value <= self.aim:
            return f"within {self.aim:g}"
        if self.aim is not None and self.value <= self.at_most:
            return f"over {self.aim:g}, within {self.at_most:g}"
        return f"{'within' if self.value <= self.at_most else 'OVER'} {self.at_most:g}"
