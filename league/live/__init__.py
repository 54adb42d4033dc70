"""Matches that people play themselves, against the server's clock."""
