"""Drills: scripted rounds with no pilots and no limits on builds, which make the rules executable."""
