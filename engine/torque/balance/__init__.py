"""Torque in the balance lab."""
