"""CFL: one-against-one robot combat."""
