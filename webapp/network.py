"""The address that the site listens on, and the names that people reach it by."""

import socket
from argparse import ArgumentParser

import psutil
from django.conf import settings
from django.core.management import CommandError

EVERY_INTERFACE = ("0.0.0.0", "::")


def add_address_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 opens it to your network")
    parser.add_argument("--port", type=int, default=8000)


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except (OSError, OverflowError) as error:
        raise CommandError(
            f"Cannot listen on {host}, port {port}: {error}. Try another --port or --host."
        ) from error


def host_names(host: str) -> list[str]:
    """What a browser may put in its Host header, the most useful first."""
    if host not in EVERY_INTERFACE:
        return [f"[{host}]" if ":" in host else host]
    addresses = [
        entry.address
        for entries in psutil.net_if_addrs().values()
        for entry in entries
        if entry.family == socket.AF_INET and not entry.address.startswith("127.")
    ]
    name = socket.gethostname().lower()
    return [*addresses, name, f"{name}.local"]


def site_address(host: str, port: int) -> str:
    return f"{settings.SITE_URL or f'http://{host_names(host)[0]}:{port}'}/"
