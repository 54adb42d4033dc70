"""How a figure is read when a clause denies it: "did not score ten" means fewer than ten."""

from dataclasses import replace
from typing import Any

from narrative.checker.numbers import NONE, SOME, Amount
from narrative.checker.references import Pair
from narrative.facts.kinds import Unknown

Roles = dict[str, Any]

_QUANTIFIED = ("subject", "rounds", "other", "victim")
# They are quoted as facts, even in a denial.
_TAKEN_AS_GIVEN = ("other_number", "whole")


def is_denied(roles: Roles) -> bool:
    return "not" in roles or any(count.admits(0) for count in _counts(roles))


def has_a_figure(roles: Roles) -> bool:
    figures = (roles.get(role) for role in ("number", "count", "margin", "score", "length", "percentage"))
    return any(figure not in (None, SOME) for figure in (*_counts(roles), *figures))


def as_thresholds(roles: Roles) -> Roles:
    """In "the only robot to land ten hits", one that landed twelve counts too."""
    if roles["act"] not in ("amount", "incident"):
        return roles
    figures = {role: _at_least(roles[role]) for role in ("number", "count") if role in roles}
    counted = [role for role in ("other", "victim") if role in roles and roles[role].count]
    return (
        roles | figures | {role: replace(roles[role], count=_at_least(roles[role].count)) for role in counted}
    )


def as_denied(roles: Roles) -> Roles:
    if "undeniable_count" in roles and any(
        roles.get(role) not in (None, SOME, NONE) for role in ("number", "count")
    ):
        raise Unknown("it counts the times that something did not happen")
    roles = dict(as_thresholds(roles))
    for role, value in roles.items():
        if role == "length":
            roles[role] = _at_least(value)
        elif "not" in roles and role == "rounds" and value.count:
            roles[role] = replace(value, count=_at_least(value.count))
        elif role not in _TAKEN_AS_GIVEN and _is_exact(value):
            raise Unknown("it denies an exact figure, which is true of nearly any figure")
    return roles


def _counts(roles: Roles) -> list[Amount]:
    return [roles[role].count for role in _QUANTIFIED if role in roles and roles[role].count is not None]


def _is_exact(value: object) -> bool:
    return isinstance(value, Pair) or (isinstance(value, Amount) and not value.bound and value != NONE)


def _at_least(amount: Amount) -> Amount:
    if amount.bound or not amount.value:
        return amount
    # What would round to the figure has reached it.
    return Amount(amount.value - 0.5 / 10**amount.places, bound="at_least")
