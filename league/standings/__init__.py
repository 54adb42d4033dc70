"""Tables, weekly snapshots, statistics and ratings, and a season's course from opening to champion."""
