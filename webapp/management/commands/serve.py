import gc
from argparse import ArgumentParser
from typing import Any

import waitress
from django.conf import settings
from django.core.management import BaseCommand
from django.core.wsgi import get_wsgi_application

from ml.reading.limits import MAX_BYTES
from quiz.jobs.lifeline import exit_with_supervisor
from webapp.network import add_address_arguments, host_names, listen, site_address

FORM_OVERHEAD_BYTES = 1024 * 1024


class Command(BaseCommand):
    help = "Run the web server alone."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_address_arguments(parser)

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        exit_with_supervisor()
        settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, *host_names(host)]
        proxy: dict[str, Any] = {
            "trusted_proxy": settings.TRUSTED_PROXY,
            "trusted_proxy_headers": {"x-forwarded-for"},
        }
        server = waitress.create_server(
            get_wsgi_application(),
            sockets=[listen(host, port)],
            threads=8,
            # Each open browser holds several connections.
            connection_limit=900,
            asyncore_use_poll=True,
            url_scheme="https" if settings.USES_HTTPS else "http",
            # Twice the limit, so that a file a little too big gets the form's own message.
            max_request_body_size=2 * MAX_BYTES + FORM_OVERHEAD_BYTES,
            ident="Askread",
            **(proxy if settings.TRUSTED_PROXY else {}),
        )
        self.stdout.write(f"Askread is at {site_address(host, port)}")
        self.stdout.flush()
        # Or every full collection would walk all of Django, with requests waiting.
        gc.freeze()
        server.run()
