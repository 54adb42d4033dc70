"""Signing in, one's own account, and the administrators' list of people."""
