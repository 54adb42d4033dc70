"""The rules desk in the API."""
