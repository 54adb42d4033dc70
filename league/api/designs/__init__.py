"""Entering, moderating and showing designs."""
