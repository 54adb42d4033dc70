"""Importing teams: upload a file, look at what it would do, and confirm."""

from django import forms
from django.conf import settings
from django.contrib import messages
from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path

from engine.errors import Refused, Unreadable
from league.http.access import Rule
from league.http.writing import origin_of
from league.office import workbooks
from league.office.team_import import import_teams, preview_import, tally
from league.office.team_sheet import MAX_TEAMS, TeamRow, read_teams
from league.web.base import page_for, posted
from league.web.office.base import OfficeForm, keep_to_show_once

_SALT = "team import"


class UploadForm(OfficeForm):
    file = forms.FileField(
        label="Team sheet",
        allow_empty_file=True,
        widget=forms.FileInput({"accept": ".csv,.tsv,.txt,.xlsx"}),
        error_messages={"required": "Choose a file."},
        help_text=(
            f"CSV UTF-8 or xlsx, of up to {settings.DATA_UPLOAD_MAX_MEMORY_SIZE // 2**20} MiB "
            f"and {MAX_TEAMS:,} teams. A workbook may unpack to {workbooks.MAX_UNPACKED_MEBIBYTES} MiB."
        ),
    )


@page_for(Rule.ADMINISTRATOR)
def upload(request: HttpRequest) -> HttpResponse:
    form = UploadForm(posted(request), request.FILES or None)
    if form.is_valid():
        file = form.cleaned_data["file"]
        try:
            sheet = read_teams(file.read(), file.name)
        except Unreadable as unreadable:
            form.add_error("file", forms.ValidationError(list(unreadable.problems)))
        else:
            verdicts = preview_import(sheet.rows)
            context = {
                "notes": sheet.notes,
                "verdicts": verdicts,
                "tally": tally(verdicts, done=False),
                "new": sum(verdict.is_new for verdict in verdicts),
                # The rows travel with the form, so that what is confirmed is what was shown.
                "rows": signing.dumps(sheet.rows, salt=_SALT, compress=True),
            }
            return render(request, "pages/office/import_preview.html", context)
    return render(request, "pages/office/import.html", {"form": form})


@page_for(Rule.ADMINISTRATOR, "POST")
def confirm(request: HttpRequest) -> HttpResponse:
    try:
        rows = [TeamRow(*row) for row in signing.loads(request.POST.get("rows", ""), salt=_SALT)]
    except signing.BadSignature:
        raise Refused("this is not a preview that the league made; upload the file again") from None
    imported = import_teams(rows, origin_of(request))
    messages.success(request, f"{tally(imported.verdicts, done=True)}.")
    keep_to_show_once(request, imported.invitations)
    return redirect("office_teams")


urlpatterns = [
    path("teams/import/", upload, name="office_import"),
    path("teams/import/confirm/", confirm, name="office_confirm_import"),
]
