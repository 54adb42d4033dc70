"""From a result to checked prose: fact sheet, storyline, writer, checker. It knows nothing of Django."""
