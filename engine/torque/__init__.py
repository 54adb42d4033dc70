"""Torque: a duel of knights and wizards, fought on cubes."""
