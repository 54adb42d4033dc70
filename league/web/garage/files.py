"""Importing a team file, after a preview, and exporting one."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.urls import path

from engine.files import MAX_FILE_BYTES
from league.garage import team_files
from league.garage.bay import Bay
from league.http.access import Rule
from league.http.garage import exported, find_bay
from league.http.writing import origin_of
from league.ledger.refusals import Conflict
from league.web.base import page_for, posted, refusals_on
from league.web.garage.forms import ConfirmationForm, UploadForm
from league.web.garage.frame import cards, go_to, show


@page_for(Rule.OWNER)
def files(request: HttpRequest, team: int) -> HttpResponse:
    bay, sent = find_bay(request, team), posted(request, "preview")
    upload = UploadForm(sent, request.FILES if sent else None)
    confirmation = ConfirmationForm(posted(request, "import"))
    context: dict[str, Any] = {
        "upload": upload,
        "confirmation": confirmation,
        "most_kib": MAX_FILE_BYTES // 1024,
    }
    if upload.is_valid():
        with refusals_on(upload):
            file = upload.cleaned_data["file"]
            spelling = "toml" if file.name.lower().endswith(".toml") else "json"
            robots = team_files.read_team_file(bay, file.read(), spelling, "file")
            context |= _preview(bay, team_files.plan_import(bay, robots))
    if confirmation.is_valid():
        with refusals_on(confirmation):
            given = confirmation.cleaned_data
            robots = team_files.read_team_file(bay, given["content"].encode(), "json", "content")
            try:
                team_files.import_team(bay, robots, origin_of(request), seen=given["seen"])
            except Conflict:
                context |= _preview(bay, team_files.plan_import(bay, robots)) | {"is_stale": True}
                stale = show(request, bay, "files", context)
                stale.status_code = 409
                return stale
            messages.success(request, "The file is imported. Importing does not submit it.")
            return go_to(bay, "garage_team")
    return show(request, bay, "files", context, upload, confirmation)


@page_for(Rule.OWNER, "GET HEAD")
def export(request: HttpRequest, team: int) -> HttpResponse:
    return exported(request, find_bay(request, team))


def _preview(bay: Bay, plan: team_files.Plan) -> dict[str, Any]:
    robots = [step.robot for step in plan.steps]
    return {
        "plan": plan,
        "steps": list(zip(plan.steps, cards(bay, robots), strict=True)),
        "content": team_files.team_file(bay, robots, "json"),
    }


urlpatterns = [path("files/", files, name="garage_files"), path("export/", export, name="garage_export")]
