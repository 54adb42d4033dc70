"""The hash-chained log, its one write path, and the guards that keep tables append-only."""
