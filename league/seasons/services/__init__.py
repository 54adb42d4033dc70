"""The commands that write a season: scheduling, lineups, results and playoff stages."""
