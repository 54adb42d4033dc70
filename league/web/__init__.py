"""The pages: thin views over the queries."""
