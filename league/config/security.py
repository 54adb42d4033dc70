"""The secret key, what production asks of browsers and proxies, and the content security policy."""

import os
from typing import Any
from urllib.parse import urlsplit

from csp.constants import NONE, SELF, UNSAFE_INLINE

from engine.errors import Unreadable
from league.config.home import secret_key_file

# What `check --deploy` asks of a key.
_SHORTEST_KEY, _FEWEST_CHARACTERS = 50, 5
_MAKE_ONE = "`openssl rand -hex 32` makes one"
_YEAR_SECONDS = 365 * 24 * 3600

POLICY = {
    "default-src": [NONE],
    "script-src": [SELF],
    "style-src": [SELF],
    # Pages pass kit colours and the lengths of bars in `style` attributes. A `<style>` element stays refused.
    "style-src-attr": [UNSAFE_INLINE],
    "img-src": [SELF],
    "connect-src": [SELF],
    "form-action": [SELF],
    "base-uri": [NONE],
    "frame-ancestors": [NONE],
}


def in_production() -> bool:
    """A value that might mean either is refused: a guess could leave a public site without its defences."""
    switch = os.environ.get("TWL_PRODUCTION", "")
    if switch not in ("", "0", "1"):
        raise Unreadable("TWL_PRODUCTION must be 1 or 0")
    return switch == "1"


def uses_generated_key() -> bool:
    return not (in_production() or os.environ.get("TWL_SECRET_KEY"))


def secret_key() -> str:
    if uses_generated_key():
        return secret_key_file().read_text() if secret_key_file().exists() else ""
    key = os.environ.get("TWL_SECRET_KEY", "")
    if not key:
        raise Unreadable(f"TWL_PRODUCTION=1 needs TWL_SECRET_KEY, the same in every process; {_MAKE_ONE}")
    if len(key) < _SHORTEST_KEY or len(set(key)) < _FEWEST_CHARACTERS:
        raise Unreadable(f"TWL_SECRET_KEY must be at least {_SHORTEST_KEY} random characters; {_MAKE_ONE}")
    return key


def tls_settings(site_url: str) -> dict[str, Any]:
    """For a site whose proxy ends TLS."""
    site = urlsplit(site_url)
    if site.scheme != "https":
        raise Unreadable("TWL_PRODUCTION=1 needs TWL_SITE_URL, an address such as https://league.example")
    return {
        "SECURE_PROXY_SSL_HEADER": ("HTTP_X_FORWARDED_PROTO", "https"),
        "SECURE_SSL_REDIRECT": True,
        "SECURE_SSL_HOST": site.netloc,
        # Probes do not come through the proxy.
        "SECURE_REDIRECT_EXEMPT": ["^(health/|ready/|metrics)$"],
        "SECURE_HSTS_SECONDS": _YEAR_SECONDS,
        "SECURE_HSTS_INCLUDE_SUBDOMAINS": True,
        "SECURE_HSTS_PRELOAD": True,
    }
