"""The moderators' queue, and deciding on a design."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path

from league.designs import queries, services
from league.http.access import Rule
from league.http.designs import find_application, picture_reply
from league.http.problems import sentence
from league.http.writing import origin_of
from league.ledger.names import in_a_line
from league.ledger.refusals import Invalid
from league.web.base import page_for
from league.web.designs.sheets import card_in, sheet_in
from league.web.paging import page_of

_DESIGNS_A_PAGE = 24


class ReturnForm(forms.Form):
    reason = forms.CharField(
        help_text="Only the owner sees it. Say what would get the design approved.",
        widget=forms.Textarea({"rows": 4, "maxlength": services.MAX_REASON_LENGTH}),
    )


@page_for(Rule.STAFF, "GET HEAD")
def queue(request: HttpRequest) -> HttpResponse:
    waiting = page_of(request, queries.awaiting_a_moderator(), _DESIGNS_A_PAGE)
    context = {"page": waiting, "designs": [(each, card_in(each)) for each in waiting]}
    return render(request, "pages/designs/queue.html", context)


@page_for(Rule.STAFF)
def review(request: HttpRequest, pk: int) -> HttpResponse:
    action = request.POST.get("action")
    form = ReturnForm(request.POST if action == "return" else None)
    if action == "approve":
        design = services.approve_design(pk, origin_of(request))
        messages.success(request, f"{in_a_line(design.robot.name)} is approved, and is now public.")
        return redirect("office_designs")
    if form.is_valid():
        try:
            services.return_design(pk, form.cleaned_data["reason"], origin_of(request))
            messages.success(request, "The design is returned to its owner, with your reason.")
            return redirect("office_designs")
        except Invalid as invalid:
            form.add_error("reason", forms.ValidationError(list(map(sentence, invalid.problems))))
    application = find_application(pk)
    sheet, before = sheet_in(application), queries.design_of(application.robot_id)
    context = {"design": application, "sheet": sheet, "form": form, "before": before}
    return render(request, "pages/designs/review.html", context, status=400 if form.errors else 200)


@page_for(Rule.STAFF, "GET HEAD")
def picture(request: HttpRequest, pk: int) -> HttpResponse:
    return picture_reply(find_application(pk).picture)


urlpatterns = [
    path("office/designs/", queue, name="office_designs"),
    path("office/designs/<id:pk>/", review, name="office_design"),
    path("office/designs/<id:pk>/picture.webp", picture, name="office_design_picture"),
]
