"""Published articles and commentary, and the work of getting them written."""
