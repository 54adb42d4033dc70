"""One judge for each thing that a clause can do."""
