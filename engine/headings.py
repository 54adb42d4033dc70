"""Headings for the values of a ruleset whose keys end in their units."""

from collections.abc import Mapping

from engine.sport import Figure


def heading_of(key: str, labels: Mapping[str, str], units: Mapping[str, str]) -> Figure:
    """`units` is by ending, and the first that fits counts. A key with no label is shown as it is spelt."""
    ending = next((ending for ending in units if key.endswith(ending)), "")
    label = labels.get(key) or key.removesuffix(ending).replace("_", " ").capitalize()
    return Figure(key, label, units.get(ending, ""))
