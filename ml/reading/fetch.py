"""Downloading from a web address that a stranger gave us, without reaching anything private."""

import http.client
import ipaddress
import socket
import ssl
import threading
import time
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import PurePosixPath
from urllib.parse import unquote, urljoin

import urllib3
from urllib3.connection import HTTPConnection, HTTPSConnection
from urllib3.util import Url, parse_url

from ml.reading import limits
from ml.reading.formats import PAYWALL
from ml.schema import InputError

_HEADERS = {
    "User-Agent": "Mozilla/5.0 (compatible; Askread)",
    "Accept": "text/html,application/xhtml+xml,*/*;q=0.8",
    "Accept-Language": "en",
    "Accept-Encoding": "gzip",
}
_PORTS = {"http": 80, "https": 443}
_CONNECT_SECONDS = 5
_PASTE_IT = "If you can see the page in your browser, copy its text and paste it here."
_TOO_SLOW = f"This site took too long to answer. {_PASTE_IT}"
_GLOBAL_UNICAST = ipaddress.ip_network("2000::/3")
# Python 3.11 counts these as global: protocol assignments, 6to4 relays and 6to4 itself.
_SPECIAL = [ipaddress.ip_network(net) for net in ("192.0.0.0/24", "192.88.99.0/24", "2002::/16")]


@dataclass(frozen=True)
class Download:
    data: bytes
    # With an extension that fits the content, for `read_file`.
    name: str


def parse_address(address: str) -> Url:
    """Accepts what people type, such as "example.org/story". Makes no connection."""
    address = address.strip()
    try:
        url = parse_url(address if "://" in address else f"https://{address}")
    except ValueError:
        url = Url()
    if url.scheme not in _PORTS or not url.host or url.auth or " " in url.host:
        raise InputError("This is not a web address. It should start with http:// or https://.")
    return url


def is_public(address: str) -> bool:
    ip = ipaddress.ip_address(address)
    if ip.version == 6 and ip not in _GLOBAL_UNICAST:
        return False
    return ip.is_global and not ip.is_multicast and not any(ip in net for net in _SPECIAL)


def fetch(address: str) -> Download:
    deadline = time.monotonic() + limits.MAX_FETCH_SECONDS
    try:
        for _ in range(limits.MAX_REDIRECTS + 1):
            url = parse_address(address)
            result = _get(url, deadline)
            if isinstance(result, Download):
                return result
            address = urljoin(url.url, result)
    except InputError:
        raise
    except ssl.SSLError as error:
        raise InputError(f"A secure connection to this site failed. {_PASTE_IT}") from error
    except (OSError, ValueError, http.client.HTTPException, urllib3.exceptions.HTTPError) as error:
        if time.monotonic() >= deadline:
            raise InputError(_TOO_SLOW) from error
        raise InputError("This site could not be reached. Check the address.") from error
    raise InputError(f"This address redirects too many times. {_PASTE_IT}")


def _connect(url: Url, deadline: float) -> HTTPConnection:
    """Connects to the very address that was checked, so a second look-up cannot change it."""
    host, port = str(url.host).strip("[]"), url.port or _PORTS[str(url.scheme)]
    found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    addresses = [str(entry[4][0]) for entry in found]
    if not all(map(is_public, addresses)):
        raise InputError(
            "This address is not on the public internet, so it cannot be fetched. Save the page"
            " as a file and upload it."
        )
    for address in addresses:
        timeout = min(deadline - time.monotonic(), _CONNECT_SECONDS)
        if timeout <= 0:
            break
        connection = (
            HTTPSConnection(address, port, timeout=timeout, server_hostname=host)
            if url.scheme == "https"
            else HTTPConnection(address, port, timeout=timeout)
        )
        with suppress(urllib3.exceptions.ConnectTimeoutError):  # Also raised when refused.
            connection.connect()
            connection.timeout = limits.MAX_FETCH_SECONDS
            return connection
    raise ConnectionError


def _get(url: Url, deadline: float) -> Download | str:
    """The download, or the address that it redirects to."""
    with closing(_connect(url, deadline)) as connection:
        # A timeout starts again with each byte, so it would never stop a slow drip.
        timer = threading.Timer(deadline - time.monotonic(), _hang_up, [connection.sock])
        timer.start()
        try:
            headers = {**_HEADERS, "Host": str(url.netloc)}
            connection.request("GET", url.request_uri, headers=headers, preload_content=False)
            with closing(connection.getresponse()) as response:
                result = response.get_redirect_location() or _download(url, response)
        finally:
            timer.cancel()
    if time.monotonic() >= deadline:
        raise InputError(_TOO_SLOW)
    return result


def _hang_up(connected: socket.socket) -> None:
    with suppress(OSError):
        connected.shutdown(socket.SHUT_RDWR)


def _download(url: Url, response: urllib3.HTTPResponse) -> Download:
    if response.status in (401, 402):
        raise InputError(PAYWALL)
    if response.status in (404, 410):
        raise InputError("There is no page at this address. Check that you copied all of it.")
    if response.status >= 300:
        raise InputError(
            f"This site would not give us the page (error {response.status}). It may need a"
            f" sign-in or a subscription. {_PASTE_IT}"
        )
    limits.check_size(response.length_remaining or 0)
    data = bytearray()
    for chunk in response.stream(limits.MEGABYTE, decode_content=True):
        data += chunk
        limits.check_size(len(data))
    name = PurePosixPath(unquote(url.path or "")).name or str(url.host)
    content_type = response.headers.get("Content-Type", "").lower()
    extension = ".html" if "html" in content_type else ".md" if "markdown" in content_type else ""
    return Download(bytes(data), name.removesuffix(extension) + extension)
