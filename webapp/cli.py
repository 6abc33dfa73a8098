"""The `askread` command: Django's management commands, with `start` as the default."""

import os
import sys

from django.core.management import execute_from_command_line


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "webapp.settings")
    arguments = sys.argv[1:]
    if not arguments or arguments[0].startswith(("--host", "--port")):
        arguments = ["start", *arguments]
    execute_from_command_line(["askread", *arguments])
