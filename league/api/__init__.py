"""The HTTP API: thin views over the same queries as the pages."""
