"""Names and connections are mocked: whatever the address, only this file's server is reached."""

import gzip
import socket
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from ml.reading import limits
from ml.reading.fetch import fetch, is_public
from ml.reading.files import read_address
from ml.schema import InputError
from tests.ml.reading import samples

PUBLIC = "93.184.216.34"
NAMES = {"news.test": [PUBLIC], "inside.test": ["10.0.0.5"], "both.test": [PUBLIC, "127.0.0.1"]}
HTML = {"Content-Type": "text/html"}
REPLIES = {
    "/caf%C3%A9?id=1": (200, HTML, samples.web_page().encode()),
    "/moved": (301, {"Location": "/caf%C3%A9?id=1"}, b""),
    "/inward": (302, {"Location": "http://inside.test/"}, b""),
    "/to-ftp": (302, {"Location": "ftp://news.test/a"}, b""),
    "/loop": (302, {"Location": "/loop"}, b""),
    "/paid": (402, {}, b""),
    "/refused": (403, {}, b""),
    "/gone": (404, {}, b""),
    "/huge": (200, {"Content-Length": str(10**10)}, b""),
    "/packed": (200, {"Content-Encoding": "gzip"}, gzip.compress(bytes(limits.MAX_BYTES + 1), 1)),
}


class Site(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.hosts.append(self.headers["Host"])
        with suppress(OSError):
            if self.path == "/drip":
                self.wfile.write(b"HTTP/1.1 200 OK\r\nX-Slow: ")
                for _ in range(600):
                    self.wfile.write(b"x")
                    time.sleep(0.05)
                return
            status, headers, body = REPLIES[self.path]
            self.send_response(status)
            for header in headers.items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *args):
        pass


@pytest.fixture(autouse=True)
def site(monkeypatch):
    server = ThreadingHTTPServer(("127.0.0.1", 0), Site)
    server.dialled, server.hosts = [], []
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()

    def look_up(host, port, **options):
        if host not in NAMES:
            raise socket.gaierror
        return [(socket.AF_INET, socket.SOCK_STREAM, 6, "", (ip, port)) for ip in NAMES[host]]

    def dial(address, timeout, **options):
        server.dialled.append(address)
        connection = socket.socket()
        connection.settimeout(timeout)
        connection.connect(server.server_address)
        return connection

    monkeypatch.setattr(socket, "getaddrinfo", look_up)
    monkeypatch.setattr("urllib3.util.connection.create_connection", dial)
    yield server
    server.shutdown()
    server.server_close()


def test_a_page_is_fetched_through_a_redirect_from_the_address_that_was_checked(site):
    assert read_address(" HTTP://News.test/moved#top ").text == samples.STORY
    assert site.dialled == [(PUBLIC, 80)] * 2
    assert site.hosts == ["news.test"] * 2


def test_accents_in_an_address():
    assert fetch("http://news.test/café?id=1").name == "café.html"


@pytest.mark.parametrize(
    ("address", "connections"),
    [("http://inside.test/", 0), ("https://both.test/", 0), ("http://news.test/inward", 1)],
)
def test_a_private_address_is_never_dialled(site, address, connections):
    with pytest.raises(InputError, match="not on the public internet"):
        fetch(address)
    assert site.dialled == [(PUBLIC, 80)] * connections


@pytest.mark.parametrize(
    "address",
    """127.0.0.1 0.0.0.0 10.1.2.3 172.16.0.1 192.168.1.1 169.254.1.1 100.64.0.1 192.0.0.9 224.0.0.1
    255.255.255.255 ::1 :: fe80::1 fd00::1 ff02::1 ::ffff:10.0.0.1 64:ff9b::a00:1 2002:a00:1::
    2001::1""".split(),
)
def test_addresses_that_are_not_public(address):
    assert not is_public(address)


def test_addresses_that_are_public():
    assert is_public(PUBLIC)
    assert is_public("2606:2800:220:1::1")


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("file:///notes.txt", "not a web address"),
        ("some words", "not a web address"),
        ("http://me:secret@news.test/", "not a web address"),
        ("http://news.test/to-ftp", "not a web address"),
        ("http://unknown.test/", "could not be reached"),
        ("news.test", "secure connection"),
        ("http://news.test/loop", "too many times"),
        ("http://news.test/paid", "paywall"),
        ("http://news.test/refused", "error 403"),
        ("http://news.test/gone", "no page at this address"),
        ("http://news.test/huge", "too big"),
        ("http://news.test/packed", "too big"),
    ],
)
def test_a_refusal_names_its_cause(address, cause):
    with pytest.raises(InputError, match=cause):
        fetch(address)


def test_a_slow_drip_is_cut_off(monkeypatch):
    monkeypatch.setattr(limits, "MAX_FETCH_SECONDS", 0.4)
    with pytest.raises(InputError, match="too long"):
        fetch("http://news.test/drip")
