"""Making a ruling, and working out beforehand what it would do."""
