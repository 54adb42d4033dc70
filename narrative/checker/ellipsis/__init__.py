"""Gives a clause what it leaves unsaid and a reader takes from its neighbours."""
