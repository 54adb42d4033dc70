"""What the phrases for every kind of value share."""

from narrative.checker.numbers import Amount

ONE, TWO = Amount(1), Amount(2)


def bounded(number: Amount, bound: str = "") -> Amount:
    return number._replace(bound=bound or number.bound)


def same(value: object) -> object:
    return value
