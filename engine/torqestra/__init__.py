"""Torqestra: two teams of robots fight for three zones."""
