from django.urls.converters import IntConverter


class IdConverter(IntConverter):
    """Short enough for an integer column: SQLite raises an error when asked for a larger number."""

    regex = "[0-9]{1,9}"
