"""Published news, the fact check, and the staff's newsroom."""
