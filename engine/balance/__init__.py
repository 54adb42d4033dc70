"""The balance lab, for any sport: which matches to play under a ruleset, and what they show."""
