"""The platform: the ledger, the competition, the workers and the ways in."""
