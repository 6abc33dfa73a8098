from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command

from quiz.accounts.models import User
from quiz.operations.first_admin import make_admin, setup_path


class Command(BaseCommand):
    help = "Make an account an admin, or print the one-time link that makes the first admin."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("username", nargs="?")

    def handle(self, *args: Any, username: str | None, **options: Any) -> None:
        call_command("migrate", verbosity=0, interactive=False)
        if username:
            user = User.objects.filter(username__iexact=username, is_guest=False).first()
            if user is None:
                raise CommandError(f"No account is called {username}.")
            make_admin(user)
            self.stdout.write(f"{user.username} is an admin.")
        elif path := setup_path():
            self.stdout.write(f"Open this on your site. It works once: {settings.SITE_URL}{path}")
        else:
            raise CommandError("The site has an admin. To make another, give their username.")
