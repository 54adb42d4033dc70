"""The rules of each sport. Nothing here knows of Django, a clock or a database."""
