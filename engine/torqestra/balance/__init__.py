"""Torqestra in the balance lab: its test teams, its exploits, and what is read from their matches."""
