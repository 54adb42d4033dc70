"""A season as one file: writing it, checking it without a league, and beginning a league from it."""
