"""Django's settings. The environment variables are listed in docs/install.md."""

import pkgutil
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
from csp.constants import NONE, SELF

import quiz
from webapp.data_dir import open_data_dir, stored_secret_key

env = environ.Env()

DATA_DIR = open_data_dir()
_package = Path(__file__).resolve().parent
# A wheel carries templates/ and static/ inside this package; a checkout has them beside it.
ASSETS_DIR = _package if (_package / "templates").is_dir() else _package.parent

DEBUG = env.bool("ASKREAD_DEBUG", default=False)
SECRET_KEY = env.str("SECRET_KEY", default="") or stored_secret_key(DATA_DIR)

SITE_URL = env.str("SITE_URL", default="").rstrip("/")
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *env.list("ASKREAD_HOSTS", default=[])]
if SITE_URL:
    _site = urlsplit(SITE_URL)
    if _site.scheme not in ("http", "https") or not _site.hostname:
        raise SystemExit("SITE_URL must be a whole address, such as http://192.168.1.20:8000.")
    ALLOWED_HOSTS.append(f"[{_site.hostname}]" if ":" in _site.hostname else _site.hostname)
    CSRF_TRUSTED_ORIGINS = [f"{_site.scheme}://{_site.netloc}"]
USES_HTTPS = SITE_URL.startswith("https://")
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = USES_HTTPS
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if USES_HTTPS else 0
# Asked for, not assumed: it would lock browsers out of a school's other, plain HTTP sites.
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = env.bool("ASKREAD_HSTS_SUBDOMAINS", False)
# Whose X-Forwarded-For is believed. Without it, everyone behind a proxy would share one address.
TRUSTED_PROXY = env.str("ASKREAD_PROXY", default="127.0.0.1" if USES_HTTPS else "")

SENDS_MAIL = bool(env.str("EMAIL_URL", default=""))
if SENDS_MAIL:
    vars().update(env.email_url("EMAIL_URL"))
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = env.str("EMAIL_FROM", f"askread@{urlsplit(SITE_URL).hostname or 'localhost'}")
PASSWORD_RESET_TIMEOUT = 2 * 3600

# Every package in quiz/ is an app.
FEATURE_APPS = [app.name for app in pkgutil.iter_modules(quiz.__path__, "quiz.") if app.ispkg]
INSTALLED_APPS = [
    "webapp",
    *FEATURE_APPS,
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django.forms",
    "django_htmx",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "quiz.accounts.middleware.user_context",
    "quiz.accounts.middleware.GuestPolicy",
    "quiz.limits.middleware.RateLimits",
]
ROOT_URLCONF = "webapp.urls"
WSGI_APPLICATION = "webapp.wsgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "quiz.core.templatetags.slots",
            ],
        },
    }
]
FORM_RENDERER = "quiz.core.forms.FormRenderer"
SLOTS_DIR = ASSETS_DIR / "templates" / "slots"

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS_DIR / "static"]
WHITENOISE_USE_FINDERS = True

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}
# Room for the longest text allowed, pasted into a form.
DATA_UPLOAD_MAX_MEMORY_SIZE = 8 * 1024 * 1024

_database: dict[str, Any] = {
    "ENGINE": "django.db.backends.sqlite3",
    "NAME": DATA_DIR / "db.sqlite3",
}
if env.str("DATABASE_URL", default=""):
    _database = env.db("DATABASE_URL")
if _database["ENGINE"].endswith("sqlite3"):
    # A deferred transaction that turns into a write fails at once when another writer is busy.
    _database["OPTIONS"] = {
        "transaction_mode": "IMMEDIATE",
        "timeout": 30,
        "init_command": "PRAGMA journal_mode=WAL",
    }
elif _database["ENGINE"].endswith("postgresql"):
    _database["OPTIONS"] = {"connect_timeout": 5, **_database.get("OPTIONS", {})}
DATABASES = {"default": {**_database, "CONN_MAX_AGE": 600, "CONN_HEALTH_CHECKS": True}}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

if _redis_url := env.str("REDIS_URL", default=""):
    CELERY_BROKER_URL = _redis_url
    # No page waits long for a Redis that is gone: the sweep sends its message later.
    CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, Any] = {
        "max_retries": 0,
        "socket_connect_timeout": 1,
        "socket_timeout": 3,
    }
else:
    _messages = DATA_DIR / "queue"
    _messages.mkdir(exist_ok=True)
    CELERY_BROKER_URL = "filesystem://localhost"
    CELERY_BROKER_TRANSPORT = "quiz.jobs.transport:Transport"
    CELERY_BROKER_TRANSPORT_OPTIONS = {
        "data_folder_in": str(_messages),
        "data_folder_out": str(_messages),
        "control_folder": str(_messages / "control"),
        "polling_interval": 0.02,
    }
CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_ACKS_LATE = True
CELERY_TASK_PUBLISH_RETRY = False
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_WORKER_REDIRECT_STDOUTS = False
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
JOB_LEASE_SECONDS = env.float("ASKREAD_LEASE_SECONDS", default=20)

AUTH_USER_MODEL = "accounts.User"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "accounts:sign_in"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "study:home"
# A guest's cookie is their only key to their work, so the two expire together.
GUEST_DAYS = 30
SESSION_COOKIE_AGE = GUEST_DAYS * 24 * 3600

LANGUAGE_CODE = "en"
TIME_ZONE = "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "class": "logging.Formatter" if DEBUG else "webapp.logs.PrivateFormatter",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        }
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        "quiz": {"level": "INFO"},
        "waitress.queue": {"level": "ERROR"},
    },
}
