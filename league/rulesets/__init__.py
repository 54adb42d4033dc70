"""Frozen rulesets and their catalogues."""
