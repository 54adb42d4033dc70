"""CFL in the balance lab."""
