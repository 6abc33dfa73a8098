"""Each app's urls.py is included at the root, and spells out its own prefixes."""

from importlib.util import find_spec

from django.conf import settings
from django.urls import include, path

urlpatterns = [
    path("", include(f"{app}.urls")) for app in settings.FEATURE_APPS if find_spec(f"{app}.urls")
]
