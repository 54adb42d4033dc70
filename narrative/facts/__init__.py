"""Typed facts, each with what it rests on."""

from narrative.facts.sheet import FactSheet

__all__ = ["FactSheet"]
