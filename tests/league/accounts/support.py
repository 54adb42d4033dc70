import re

from django.contrib.auth.hashers import make_password
from django.db import connection
from django.test import Client

from tests.league.people import person

PASSWORD = "a flywheel hums"
ANOTHER = "sixteen spare cogs"


def member(name, **roles):
    account = person(name, **roles)
    account.password = make_password(PASSWORD)
    account.save()
    return account


def post(route, source="127.0.0.1", **body):
    """To the API, with no token."""
    return Client().post(f"/api/v1/{route}", body, content_type="application/json", REMOTE_ADDR=source)


def sign_in(account, password=PASSWORD, source="127.0.0.1"):
    return post("account/sign-in/", source, email=account.email, password=password)


def opens_the_api(token):
    return Client().get("/api/v1/account/", headers={"authorization": f"Bearer {token}"}).status_code == 200


def is_signed_in(client):
    return client.get("/account/").status_code == 200


def link_in(text):
    return re.search(r"http://\S+/account/[\w-]+/[\w.-]+/", text)[0]


def token_of(link):
    return link.split("/")[-2]


def twice(password, field="password"):
    return {field: password, "again": password}


def errors(reply):
    return {field: " ".join(problems) for field, problems in reply.context["form"].errors.items()}


def tables_holding(text):
    found = []
    with connection.cursor() as cursor:
        for table in connection.introspection.table_names():
            cursor.execute(f'SELECT * FROM "{table}"')
            if text in repr(cursor.fetchall()):
                found.append(table)
    return found
