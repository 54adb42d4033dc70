"""Careers, rivalries, records and search: all that is gathered across matches."""
