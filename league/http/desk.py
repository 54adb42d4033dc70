"""What the rules desk's pages and API routes share."""

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from engine.sport import Rules
from league.desk.models import RulesetDraft
from league.http.lookups import find
from league.rulesets.files import as_toml


def find_draft(pk: int) -> RulesetDraft:
    return find(RulesetDraft.objects.all(), "draft", pk)


def ruleset_file(rules: Rules) -> HttpResponse:
    response = HttpResponse(as_toml(rules), content_type="application/toml; charset=utf-8")
    name = f"{slugify(rules.name) or 'ruleset'}.toml"
    response["Content-Disposition"] = content_disposition_header(True, name) or ""
    return response
