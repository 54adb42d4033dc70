"""A match's events in words, filtered and paged."""

from collections.abc import Iterable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe
from rest_framework.exceptions import NotFound

from league.http.match_parameters import EventQuery, events_matching, require_known
from league.seasons.models import Event
from league.standings.match_sheet import MatchSheet, Unavailable
from league.web.base import page
from league.web.match_header import find_with_teams, header_of
from league.web.paging import page_of

EVENTS_PER_PAGE = 50
# Stands either side of a name's key while its sentence is escaped. No stored text can hold it.
_MARK = "\0"


@page
def event_log(request: HttpRequest, pk: int) -> HttpResponse:
    wanted, match = EventQuery.read(request), find_with_teams(pk)
    try:
        sheet = MatchSheet(match)
        sheet.require_intact()
    except Unavailable as reason:
        raise NotFound(str(reason)) from None
    require_known(sheet, wanted)
    shown, labels = (
        page_of(request, events_matching(pk, wanted), EVENTS_PER_PAGE),
        sheet.rules.display.event_labels(),
    )
    types = list(dict.fromkeys(wanted.get("type", ())))
    # A link may ask for several types at once, and the form must be able to say so.
    chosen_types = {",".join(types): " or ".join(labels[each] for each in types)} if len(types) > 1 else {}
    context = {
        "sheet": sheet,
        "wanted": wanted | {"type": ",".join(types)},
        "types": chosen_types | dict(labels),
        "page": shown,
        "page_numbers": list(shown.paginator.get_elided_page_range(shown.number, on_each_side=1, on_ends=1)),
        "lines": lines_of(sheet, shown),
    }
    return render(request, "pages/match_events.html", header_of(match) | context)


def lines_of(sheet: MatchSheet, events: Iterable[Event]) -> list[dict[str, Any]]:
    display = sheet.rules.display
    keys = {subject: f"{_MARK}{subject}{_MARK}" for subject in sheet.names}
    names = {
        subject: format_html('<span class="name side-{}"><bdi>{}</bdi></span>', subject[0], name)
        if subject in sheet.robots
        else format_html("<bdi>{}</bdi>", name)
        for subject, name in sheet.names.items()
    }
    return [
        {
            "event": event,
            "round": sheet.rounds[event.round - 1],
            "clock": display.clock(event.tick),
            "label": display.event_labels().get(event.type, event.type),
            "sentence": _with_names(sheet.sentence(event, keys), names),
        }
        for event in events
    ]


def _with_names(sentence: str, names: dict[str, SafeString]) -> SafeString:
    """Each name is isolated, so that one written from right to left cannot reorder the numbers beside it."""
    pieces = sentence.split(_MARK)
    return mark_safe("".join(names[each] if index % 2 else escape(each) for index, each in enumerate(pieces)))
