"""Tags and filters that every template has. None of them reads the database."""

from collections.abc import Mapping
from datetime import UTC, datetime
from functools import cache
from typing import Any

from django import template
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from league.seasons.models import Viewpoint
from league.web.templatetags.sports import query, sport_in

register = template.Library()

_RESULTS = {"W": "Won", "D": "Drew", "L": "Lost"}
_UTC_FORMATS = {"full": "%a %-d %b %Y, %H:%M UTC", "short": "%-d %b, %H:%M UTC", "date": "%-d %b %Y"}


@cache
def _pattern(name: str) -> str:
    return reverse(name, args=[0]).replace("/0", "/{}")


@register.filter
def link(pk: int, name: str) -> str:
    """`{{ 7|link:"team" }}` is `{% url "team" 7 %}`, but cheap enough for every cell of a grid."""
    return _pattern(name).format(pk)


@register.simple_tag
def crest(team_id: int, size: int = 24) -> SafeString:
    source = link(team_id, "crest")
    return format_html('<img class="crest" src="{0}" alt="" width="{1}" height="{1}">', source, size)


@register.simple_tag(takes_context=True)
def team(context: template.Context, team_id: int, name: str) -> SafeString:
    address = link(team_id, "team") + query(sport_in(context))
    return format_html('<a class="team" href="{}">{}<bdi>{}</bdi></a>', address, crest(team_id), name)


@register.simple_tag
def moment(when: datetime, style: str = "full") -> SafeString:
    """In UTC, until a script puts it in the reader's time zone."""
    utc = when.astimezone(UTC)
    shown = utc.strftime(_UTC_FORMATS[style])
    return format_html(
        '<time datetime="{}" data-style="{}">{}</time>', f"{utc:%Y-%m-%dT%H:%MZ}", style, shown
    )


@register.filter
def figure(value: float | None) -> str:
    """Grouped by thousands, with one decimal place at most."""
    return "–" if value is None else f"{value:,.1f}".removesuffix(".0").replace("-", "−")


@register.filter
def signed(value: int) -> str:
    return f"+{figure(value)}" if value > 0 else figure(value)


@register.filter
def item(mapping: Mapping[Any, Any], key: object) -> Any:
    return mapping.get(key)


@register.simple_tag
def result(own: Viewpoint) -> SafeString:
    """A letter as well as a colour."""
    if not own.result:
        return mark_safe('<span class="result">v</span>')
    told = f"{_RESULTS[own.result]} {own.scored}–{own.conceded} v {own.rival}"
    told += f" ({own.match.label.lower()})" if own.match.label else ""
    return format_html('<span class="result {0}" role="img" title="{1}">{0}</span>', own.result, told)


@register.simple_tag
def change(before: Mapping[str, int] | None, after: Mapping[str, int] | None, key: str) -> SafeString:
    was, now = (figure(row[key]) if row else "out" for row in (before, after))
    if was == now:
        return format_html("{}", now)
    return format_html(
        '<span class="changed"><span class="quiet">{} →</span> <strong>{}</strong></span>', was, now
    )
