"""Django settings, all derived from the environment (see docs/deployment.md)."""

from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

import dj_database_url

from clinicassist.config import load_config, stored_secret

CONFIG = load_config()
if not (CONFIG.database_url and CONFIG.secret_key):
    CONFIG.home.mkdir(mode=0o700, parents=True, exist_ok=True)

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the templates and static files inside the package; a checkout keeps them beside it.
_ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

DEBUG = CONFIG.debug
DEMO = CONFIG.demo
EMBEDDED = not CONFIG.redis_url
SECRET_KEY = CONFIG.secret_key or stored_secret(CONFIG.home)

INSTALLED_APPS = [
    "clinicassist.operations",
    "clinicassist.audit",
    "clinicassist.clinic",
    "clinicassist.accounts",
    "clinicassist.content",
    "clinicassist.terminology",
    "clinicassist.records",
    "clinicassist.jobs",
    "clinicassist.uploads",
    "clinicassist.feed",
    "clinicassist.agents",
    "clinicassist.attachments",
    "review",
    "review.health_record",
    "intake",
    "intake.correspondence",
    "screening",
    "explain.risk",
    "explain.education",
    "simulator",
    "clinicassist.accounts.apps.RoleAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django.contrib.humanize",
    "django.forms",
    "allauth",
    "allauth.account",
    "allauth.mfa",
    "allauth.socialaccount",
    "django_htmx",
    "simple_history",
    "lti_tool",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "clinicassist.clinic.middleware.RequestMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "clinicassist.accounts.middleware.AccessMiddleware",
    "simple_history.middleware.HistoryRequestMiddleware",
]

ROOT_URLCONF = "clinicassist.urls"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
FORM_RENDERER = "clinicassist.clinic.forms.Renderer"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "clinicassist.clinic.tags",
                "clinicassist.terminology.tags",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "clinicassist.clinic.context.page",
            ],
        },
    }
]
STATIC_URL = "/static/"
STATICFILES_DIRS = [_ASSETS / "static"]
WHITENOISE_USE_FINDERS = True
WHITENOISE_MAX_AGE = 600

LANGUAGE_CODE = "en-gb"
LANGUAGES = [("en-gb", "English")]
TIME_ZONE = "UTC"  # pages use the clinic's zone, set in the admin
USE_I18N = len(LANGUAGES) > 1  # looking every string up costs a few percent of each page and turn
USE_TZ = True

# --- The two sizes

DATABASES: dict[str, Any]
if CONFIG.database_url:
    DATABASES = {
        "default": dj_database_url.parse(CONFIG.database_url, conn_max_age=None, conn_health_checks=True)
    }
    DATABASES["default"]["OPTIONS"] = {"connect_timeout": 5, "prepare_threshold": 2} | DATABASES[
        "default"
    ].get("OPTIONS", {})
else:
    DATABASES = {
        "default": {
            "ENGINE": "clinicassist.sqlite",
            "NAME": CONFIG.home / "clinicassist.sqlite3",
            "CONN_MAX_AGE": None,
            "OPTIONS": {
                "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA secure_delete=ON",
                "transaction_mode": "IMMEDIATE",
                "timeout": 20,
            },
        }
    }

CHANNEL_LAYERS: dict[str, Any]
if EMBEDDED:
    CHANNEL_LAYERS = {
        "default": {"BACKEND": "channels.layers.InMemoryChannelLayer", "CONFIG": {"capacity": 1000}}
    }
else:
    CHANNEL_LAYERS = {
        "default": {
            "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
            "CONFIG": {"hosts": [{"address": CONFIG.redis_url, "socket_connect_timeout": 2}]},
        }
    }

# Rate limits live in the database, so they are shared by every process and outlive Redis.
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.db.DatabaseCache",
        "LOCATION": "rate_limits",
        "OPTIONS": {"MAX_ENTRIES": 100_000},
    }
}

# --- Safety

_PUBLIC_HOST = urlsplit(CONFIG.public_url).hostname
ALLOWED_HOSTS = ["127.0.0.1", "localhost", "[::1]", *([_PUBLIC_HOST] if _PUBLIC_HOST else [])]
CSRF_TRUSTED_ORIGINS = [CONFIG.public_url] if CONFIG.public_url else []
CSRF_FAILURE_VIEW = "clinicassist.clinic.views.csrf_failure"
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = CONFIG.https
SECURE_REDIRECT_EXEMPT = [r"^healthz$", r"^readyz$", r"^metrics$"]
SECURE_HSTS_SECONDS = 31_536_000 if CONFIG.https else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = CONFIG.https
# Cookies ignore the port, so the demo's must not replace those of a real installation on this machine.
SESSION_COOKIE_NAME = "demo_session" if DEMO else "session"
SESSION_COOKIE_AGE = CONFIG.idle_minutes * 60
MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "img-src": ["'self'", "data:", "blob:"],
        "object-src": ["'none'"],
        "base-uri": ["'none'"],
        "frame-ancestors": ["'none'"],
        "form-action": ["'self'"],
    }
}
MAX_REQUEST_BYTES = 100 * 1024 * 1024
DATA_UPLOAD_MAX_MEMORY_SIZE = 5 * 1024 * 1024
DATA_UPLOAD_MAX_NUMBER_FIELDS = 10_000

# --- Sign-in

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator", "OPTIONS": {"min_length": 12}},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
    {"NAME": "django.contrib.auth.password_validation.NumericPasswordValidator"},
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = ACCOUNT_LOGOUT_REDIRECT_URL = "home"
PATIENT_WELCOME_PAGE = "intake:start"
REQUIRE_SECOND_FACTOR = CONFIG.require_second_factor
ACCOUNT_ADAPTER = "clinicassist.accounts.adapters.AccountAdapter"
ACCOUNT_LOGIN_METHODS = {"email"}
ACCOUNT_SIGNUP_FIELDS = ["email*", "password1*"]
ACCOUNT_USER_MODEL_USERNAME_FIELD = None
ACCOUNT_EMAIL_VERIFICATION = "none"  # nobody signs up: staff enter every address
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_EMAIL_SUBJECT_PREFIX = ""
ACCOUNT_SESSION_REMEMBER = True  # the idle limit ends a session, whatever a tick box would say
ACCOUNT_LOGIN_BY_CODE_ENABLED = bool(CONFIG.email_url)
ACCOUNT_LOGIN_BY_CODE_TIMEOUT = 600
ACCOUNT_PASSWORD_RESET_TOKEN_GENERATOR = "clinicassist.accounts.reset_tokens.ResetTokens"
ACCOUNT_FORMS = {
    "request_login_code": "clinicassist.accounts.sign_in_forms.PatientCodeForm",
    "confirm_login_code": "clinicassist.records.code_form.SharedMailboxCodeForm",
    "reset_password": "clinicassist.accounts.sign_in_forms.StaffResetForm",
}
MFA_SUPPORTED_TYPES = ["totp", "recovery_codes"]
MFA_ALLOW_UNVERIFIED_EMAIL = True
MFA_TOTP_ISSUER = "ClinicAssist"
MFA_TOTP_TOLERANCE = 1
SOCIALACCOUNT_ADAPTER = "clinicassist.accounts.single_sign_on.SingleSignOnAdapter"
if CONFIG.oidc_url:
    INSTALLED_APPS.append("allauth.socialaccount.providers.openid_connect")
    SOCIALACCOUNT_PROVIDERS = {
        "openid_connect": {
            "OAUTH_PKCE_ENABLED": True,
            "APPS": [
                {
                    "provider_id": "staff",
                    "name": "Your organisation's account",
                    "client_id": CONFIG.oidc_client_id,
                    "secret": CONFIG.oidc_client_secret,
                    "settings": {"server_url": CONFIG.oidc_url},
                }
            ],
        }
    }

# --- Mail

EMAIL_ENABLED = bool(CONFIG.email_url)
if EMAIL_ENABLED:
    _MAIL = urlsplit(CONFIG.email_url)
    EMAIL_USE_TLS = _MAIL.scheme == "smtp+tls"
    EMAIL_USE_SSL = _MAIL.scheme == "smtps"
    EMAIL_HOST = _MAIL.hostname
    EMAIL_PORT = _MAIL.port or {"smtp": 25, "smtp+tls": 587, "smtps": 465}[_MAIL.scheme]
    EMAIL_HOST_USER = unquote(_MAIL.username or "")
    EMAIL_HOST_PASSWORD = unquote(_MAIL.password or "")
    EMAIL_TIMEOUT = 10
    DEFAULT_FROM_EMAIL = CONFIG.email_from
else:
    EMAIL_BACKEND = "django.core.mail.backends.dummy.EmailBackend"

# --- API

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "clinicassist.accounts.authentication.BearerAuthentication",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["clinicassist.accounts.authentication.HasRole"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_PARSER_CLASSES": [
        "clinicassist.api.BoundedJSONParser",
        "rest_framework.parsers.MultiPartParser",
    ],
    "DEFAULT_PAGINATION_CLASS": "clinicassist.api.Pages",
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "clinicassist.api.handle_exception",
    "TEST_REQUEST_DEFAULT_FORMAT": "json",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "ClinicAssist API",
    "DESCRIPTION": "Send a token from your account page as `Authorization: Bearer TOKEN`.",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "SCHEMA_PATH_PREFIX": "/api/",
    "SERVE_INCLUDE_SCHEMA": False,
    "COMPONENT_SPLIT_REQUEST": True,
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "SWAGGER_UI_SETTINGS": {"deepLinking": True, "validatorUrl": None},
    # Choices stay beside their field; naming them would make apps agree on what "state" means.
    "POSTPROCESSING_HOOKS": [],
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"json": {"()": "clinicassist.logs.JsonFormatter"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "json"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        # A server's operator wants a line for each request and turn; someone on a laptop does not.
        "clinicassist": {"level": "INFO" if CONFIG.public_url else "WARNING"},
    },
}
