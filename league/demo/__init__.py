"""A fictional league, run through the same services and tasks as a real one."""
