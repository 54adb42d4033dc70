"""Every setting has a default, so that a league runs on SQLite with none given."""

from pathlib import Path
from urllib.parse import urlsplit

import environ

from league.config import variables
from league.config.caches import cache_settings
from league.config.databases import database_settings
from league.config.home import home_folder
from league.config.logs import logging_settings
from league.config.mail import mail_settings
from league.config.security import POLICY, in_production, secret_key, tls_settings

env = environ.Env()

TWL_PRODUCTION = in_production()
TWL_HOME = home_folder()
REDIS_URL: str = variables.text("REDIS_URL")
# A dead worker's match is taken up again within the sum of these two.
TWL_LEASE_SECONDS: float = variables.seconds("TWL_LEASE_SECONDS", default=60)
TWL_SWEEP_SECONDS: float = variables.seconds("TWL_SWEEP_SECONDS", default=5)
# The optional AI writer: any OpenAI-compatible endpoint.
TWL_WRITER_URL: str = variables.writer_url()
TWL_WRITER_MODEL: str = variables.text("TWL_WRITER_MODEL").strip()
TWL_WRITER_KEY: str = variables.text("TWL_WRITER_KEY")
TWL_WRITER_TIMEOUT: float = variables.seconds("TWL_WRITER_TIMEOUT", default=60)
TWL_METRICS_TOKEN: str = variables.text("TWL_METRICS_TOKEN")

SECRET_KEY = secret_key()
DEBUG = False

# Lower layers first: this is also the order in which projectors run.
INSTALLED_APPS = [
    "league.ledger",
    "league.rulesets",
    "league.teams",
    "league.accounts",
    "league.designs",
    "league.seasons",
    "league.standings",
    "league.history",
    "league.news",
    "league.garage",
    "league.coaches",
    "league.live",
    "league.monitoring",
    "league.matchday",
    "league.lab",
    "league.desk",
    "league.web",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
    "django_htmx",
    "rest_framework",
    "drf_spectacular",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "csp.middleware.CSPMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "league.monitoring.requests.logged",
    "django.middleware.common.CommonMiddleware",
    "league.http.writing.bounded_bodies",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "league.http.access.AccessMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
ROOT_URLCONF = "league.config.urls"
DATA_UPLOAD_MAX_MEMORY_SIZE = 2 * 2**20
CSRF_FAILURE_VIEW = "league.web.problems.forged"
FORM_RENDERER = "league.web.forms.FormRenderer"
# In the session and not a cookie, which the next person at the same browser would be shown.
MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"

AUTH_USER_MODEL = "accounts.Account"
LOGIN_URL = "/account/sign-in/"
_VALIDATORS = "django.contrib.auth.password_validation"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"{_VALIDATORS}.MinimumLengthValidator", "OPTIONS": {"min_length": 10}},
    {"NAME": f"{_VALIDATORS}.CommonPasswordValidator"},
    {"NAME": f"{_VALIDATORS}.NumericPasswordValidator"},
    {
        "NAME": f"{_VALIDATORS}.UserAttributeSimilarityValidator",
        "OPTIONS": {"user_attributes": ["email", "name"]},
    },
]

# What links in email begin with. A request's Host header is not trusted for that.
TWL_SITE_URL: str = variables.site_url()
# Behind a proxy that ends TLS, a form's origin is not the one that Django sees.
CSRF_TRUSTED_ORIGINS = [TWL_SITE_URL]
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = TWL_SITE_URL.startswith("https:")
ALLOWED_HOSTS = env.list("TWL_ALLOWED_HOSTS", default=[]) or [
    urlsplit(TWL_SITE_URL).hostname,
    *("127.0.0.1", "localhost", "[::1]"),
]
if TWL_PRODUCTION:
    globals().update(tls_settings(TWL_SITE_URL))
# In every mode, so that what works in development works in production.
CONTENT_SECURITY_POLICY = {"DIRECTIVES": POLICY}

globals().update(mail_settings(variables.text("EMAIL_URL"), production=TWL_PRODUCTION))
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = variables.text("TWL_EMAIL_FROM") or "Torqestra World League <league@localhost>"

# Only the web server asks for a pool: a worker's process needs just one connection.
DATABASES = {
    "default": database_settings(
        variables.text("DATABASE_URL"),
        home=TWL_HOME,
        pooled=env.bool("TWL_DATABASE_POOL", default=False),
    )
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
CACHES = cache_settings(REDIS_URL)
TIME_ZONE = "UTC"
USE_I18N = False

# A wheel carries the templates inside the package; a checkout has them at its top level.
_PACKAGE = Path(__file__).resolve().parent.parent
_TEMPLATES = _PACKAGE / "templates" if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent / "templates"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_TEMPLATES],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "league.web.context_processors.owns_teams",
            ],
            "builtins": [
                "django.templatetags.static",
                "league.web.templatetags.site",
                "league.web.templatetags.sports",
                "league.web.templatetags.navigation",
                "league.web.templatetags.forms",
            ],
        },
    }
]
STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.AllowAny"],
    "DEFAULT_PARSER_CLASSES": [
        "league.api.parsing.WholeTextParser",
        "rest_framework.parsers.FormParser",
        "rest_framework.parsers.MultiPartParser",
    ],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "league.api.sheets.Negotiation",
    "DEFAULT_SCHEMA_CLASS": "league.api.schema.CompleteSchema",
    "DEFAULT_THROTTLE_RATES": {
        "frames": "10/min",
        "verify": "10/min",
        "archives": "4/min",
        "search": "60/min",
        "factcheck": "30/min",
        "sparring": "10/min",
        "lab_replay": "30/min",
        "suggestions": "6/min",
        "pictures": "10/min",
        "new_games": "10/min",
        "commands": "900/min",
    },
    "EXCEPTION_HANDLER": "league.api.refusals.exception_handler",
    "NUM_PROXIES": variables.proxies(default=1 if TWL_PRODUCTION else 0),
    "UNAUTHENTICATED_USER": None,
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Torqestra World League",
    "DESCRIPTION": "Seasons, tables, matches and their events. Reading needs no account.",
    "VERSION": "1",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "PATH_CONVERTER_OVERRIDES": {"id": {"type": "integer", "minimum": 0, "maximum": 999_999_999}},
    # A file or a required field is not the same in a request as in a reply.
    "COMPONENT_SPLIT_REQUEST": True,
    "COMPONENT_SPLIT_PATCH": False,
    "POSTPROCESSING_HOOKS": [
        "drf_spectacular.hooks.postprocess_schema_enums",
        "league.api.schema.close_bodies",
    ],
    "SERVE_INCLUDE_SCHEMA": False,
    "ENUM_NAME_OVERRIDES": {
        "SideEnum": "engine.sport.SIDES",
        "RulingKindEnum": "league.seasons.models.RulingKind",
        "ProposedRulingEnum": "league.rulings.proposals.KINDS",
        "PlayoffChoiceEnum": "league.seasons.models.PlayoffChoice",
        "ArticleKindEnum": "league.news.models.ArticleKind",
        "RunStatusEnum": "league.lab.models.RunStatus",
        "GameStatusEnum": "league.live.models.GameStatus",
        "StageEnum": "league.seasons.models.Stage",
        "SeasonStatusEnum": "league.seasons.models.SeasonStatus",
        "MatchStatusEnum": "league.seasons.models.FixtureStatus",
    },
}

TWL_LOG_FORMAT: str = variables.text("TWL_LOG_FORMAT") or ("json" if TWL_PRODUCTION else "text")
LOGGING = logging_settings(TWL_LOG_FORMAT)
