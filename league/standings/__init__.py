"""Tables, weekly snapshots, statistics and ratings, and the playoffs that follow from a table."""
