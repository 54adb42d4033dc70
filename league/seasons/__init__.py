"""Seasons, their fixtures and lineups, and everything stored about a match."""
