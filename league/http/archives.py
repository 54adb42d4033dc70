"""A finished season's archive as a download."""

from tempfile import TemporaryFile
from typing import Any

from django.http import FileResponse
from rest_framework.exceptions import NotFound

from league.archive.export import export_season, file_name_of
from league.http.limits import limit_rate
from league.http.lookups import find_season
from league.seasons.models import SeasonStatus

CONTENT_TYPE = "application/zip"


def archive_download(request: Any, season_id: int) -> FileResponse:
    """It is written afresh each time, so that it reaches any head that a reader has noted."""
    season = find_season(season_id)
    if season.state.status != SeasonStatus.FINISHED:
        raise NotFound(f"Season {season_id} has no archive until it has a champion.")
    limit_rate(request, "archives")
    # The response closes it.
    file = TemporaryFile()  # noqa: SIM115
    export_season(season, file)
    file.seek(0)
    return FileResponse(file, as_attachment=True, filename=file_name_of(season), content_type=CONTENT_TYPE)
