"""How Celery reaches Redis."""

import ssl
from typing import Any


def broker_settings(redis_url: str) -> dict[str, Any]:
    return {
        "broker_url": redis_url or "memory://localhost",
        # Unless told to, Kombu checks no certificate. Options in the address come before this.
        "broker_use_ssl": redis_url.startswith("rediss:") and {"ssl_cert_reqs": ssl.CERT_REQUIRED},
        # No `socket_timeout`: a task whose acknowledgement timed out would keep its place in the worker.
        "broker_transport_options": {"socket_connect_timeout": 5, "socket_keepalive": True},
    }
