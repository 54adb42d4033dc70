"""The commands that write a season: scheduling, lineups and results."""
