"""The built-in writer. It is deterministic, and keeps only what the checker passes."""
