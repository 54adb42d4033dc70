"""The arithmetic of a competition in any sport: pure functions, with no database and no clock."""
