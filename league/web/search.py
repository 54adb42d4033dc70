from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path

from league.http.choices import searched_for
from league.web.base import uncached_page
from league.web.paging import page_of

_PAGE_SIZE = 20


@uncached_page
def search(request: HttpRequest) -> HttpResponse:
    text, found = searched_for(request)
    return render(request, "pages/search.html", {"text": text, "found": page_of(request, found, _PAGE_SIZE)})


urlpatterns = [path("search/", search, name="search")]
