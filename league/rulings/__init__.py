"""Making a ruling, working out beforehand what it would do, and the public log. `seasons` stores them."""
