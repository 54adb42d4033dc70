"""How the league bears more workers, more history and more readers, on PostgreSQL and Redis."""
