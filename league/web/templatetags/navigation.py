"""Tabs and pagers. They are plain links, which htmx only makes quicker."""

from typing import Any

from django import template
from django.core.paginator import Page
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from league.web.templatetags.sports import query, sport_in

register = template.Library()


@register.simple_tag
def in_place() -> SafeString:
    """Attributes that make the links and forms inside an element replace only the page's `#panel`."""
    return mark_safe('hx-boost="true" hx-target="#panel" hx-select="#panel" hx-swap="outerHTML show:none"')


@register.simple_tag(takes_context=True)
def tab(
    context: template.Context, label: str, route: str, *arguments: int, also: str = "", in_sport: bool = False
) -> SafeString:
    """`also` is a route beneath this tab. The ID lets htmx give the tab its focus back."""
    here = context["request"].resolver_match.url_name
    current = mark_safe(' aria-current="page"') if here in (route, also) else ""
    address = reverse(route, args=arguments) + (query(sport_in(context)) if in_sport else "")
    return format_html('<a id="tab-{}" href="{}"{}>{}</a>', route, address, current, label)


@register.inclusion_tag("partials/pager.html", takes_context=True)
def pager(context: template.Context, page: Page[Any], label: str, name: str = "page") -> dict[str, Any]:
    def address(number: int) -> str:
        query = context["request"].GET.copy()
        query[name] = number
        return f"?{query.urlencode()}"

    return {
        "page": page,
        "label": label,
        "previous": page.has_previous() and address(page.number - 1),
        "next": page.has_next() and address(page.number + 1),
    }


@register.simple_tag(takes_context=True)
def section(context: template.Context, label: str, route: str, *, exact: bool = False) -> SafeString:
    """A link that is current on its own page and, unless `exact`, on every page beneath it."""
    address, here = reverse(route), context["request"].path
    current = (
        mark_safe(' aria-current="true"')
        if here == address or (here.startswith(address) and not exact)
        else ""
    )
    return format_html('<a href="{}"{}>{}</a>', address, current, label)
