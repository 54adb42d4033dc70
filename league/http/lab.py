"""Finds the lab's runs and reports, or says why there is none."""

from rest_framework.exceptions import NotFound

from league.http.lookups import find
from league.http.problems import sentence
from league.lab.models import Run
from league.lab.runs import all_runs
from league.lab.sources import NoSuchReport, Source, source_of


def find_run(pk: int) -> Run:
    return find(all_runs(), "run", pk)


def find_source(reference: str) -> Source:
    try:
        return source_of(reference)
    except NoSuchReport as absence:
        raise NotFound(sentence(str(absence))) from None
