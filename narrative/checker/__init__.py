"""Judges plain prose against a fact sheet. What it cannot read in full, it rejects."""
