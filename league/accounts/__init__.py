"""Who may sign in. These tables are erasable: the ledger knows an account only by its opaque ID."""
