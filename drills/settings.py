"""The site's own settings, with the drills' hooks."""

from webapp.settings import *  # noqa: F403
from webapp.settings import INSTALLED_APPS

INSTALLED_APPS += ["drills.hooks.Hooks"]
