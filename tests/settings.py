"""The site's own settings, in a throwaway data directory, with messages that nobody reads.

`python -m drills.servers ./run test` runs the tests on PostgreSQL and Redis instead.
"""

import atexit
import os
import shutil
import tempfile

_data_dir = tempfile.mkdtemp(prefix="askread-tests-")
atexit.register(shutil.rmtree, _data_dir, ignore_errors=True)
os.environ["ASKREAD_DATA_DIR"] = _data_dir
# The shell may hold a real site's addresses, which tests must never reach.
for _name in ("DATABASE_URL", "REDIS_URL", "EMAIL_URL", "SITE_URL"):
    os.environ[_name] = os.environ.get(f"ASKREAD_TEST_{_name}", "")
# Playwright keeps an event loop in the test's thread, which Django takes for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"

from webapp.settings import *  # noqa: E402, F403
from webapp.settings import DATA_DIR, DATABASES  # noqa: E402

DATABASES["default"]["CONN_MAX_AGE"] = 0
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # A file, so that threads get connections of their own, as they do on a real site.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
else:
    DATABASES["default"].setdefault("OPTIONS", {})["options"] = "-c synchronous_commit=off"
if not os.environ["REDIS_URL"]:
    CELERY_BROKER_URL = "memory://localhost"
    CELERY_BROKER_TRANSPORT = "memory"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Without this, each test client scans every static file.
WHITENOISE_AUTOREFRESH = True
