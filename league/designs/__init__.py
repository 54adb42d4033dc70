"""Designs that a moderator must approve before they are fielded."""
