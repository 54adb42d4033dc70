"""News for readers, and the staff's newsroom."""
