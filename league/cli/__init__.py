"""The `twl` command."""
