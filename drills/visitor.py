"""Someone using the site over HTTP, as their browser would. Light enough for hundreds at once."""

import re
import secrets
import time
from html import unescape
from http.client import HTTPConnection, HTTPException
from urllib.parse import urlencode

TIMEOUT_SECONDS = 30
# The question card asks again, at its own pace, for as long as it waits for something.
_POLL = re.compile(r'hx-get="(/attempts/[^/]+/\d+/\?seen=[^"]*)" hx-trigger="every (\d+)ms"')
_ANSWER_FORM = re.compile(r'id="answer-form"[^>]* action="([^"]+)"')


class RequestError(Exception):
    """No reply came, or an error page did."""


class Visitor:
    def __init__(self, port: int, session: str = "") -> None:
        self._connection = HTTPConnection("127.0.0.1", port, timeout=TIMEOUT_SECONDS)
        token = secrets.token_hex(16)
        self._headers = {"Cookie": f"sessionid={session}; csrftoken={token}", "X-CSRFToken": token}
        # How long each page took, and each poll that brought nothing new.
        self.page_seconds: list[float] = []
        self.poll_seconds: list[float] = []

    def get(self, path: str, *, htmx: bool = False) -> str:
        page, moved_to = self._request("GET", path, None, htmx)
        return self.get(moved_to, htmx=htmx) if moved_to else page

    def post(self, path: str, *, htmx: bool = False, **fields: object) -> str:
        """Where the site sends the visitor next, which is its word that the form was taken."""
        moved_to = self._request("POST", path, urlencode(fields), htmx)[1]
        if not moved_to:
            raise RequestError(f"POST {path}: the form came back")
        return moved_to

    def answer(self, address: str, fields: dict[str, str]) -> str:
        """The card that takes the form's place, which is the site's word that it has the answer."""
        card = self._request("POST", address, urlencode(fields), htmx=True)[0]
        if 'class="feedback' not in card:
            raise RequestError(f"POST {address}: the answer was refused")
        return card

    def wait_on(self, page: str) -> str:
        """The page once its question or its mark has come."""
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while poll := _POLL.search(page):
            if time.monotonic() > deadline:
                raise RequestError(f"Still waiting on {poll[1]}")
            time.sleep(int(poll[2]) / 1000)
            page = self.get(unescape(poll[1]), htmx=True) or page
        return page

    def close(self) -> None:
        self._connection.close()

    def _request(self, method: str, path: str, body: str | None, htmx: bool) -> tuple[str, str]:
        headers = self._headers | {"Content-Type": "application/x-www-form-urlencoded"}
        started = time.perf_counter()
        try:
            self._connection.request(
                method, path, body, headers | ({"HX-Request": "true"} if htmx else {})
            )
            reply = self._connection.getresponse()
            page = reply.read().decode()
        except (OSError, HTTPException) as error:
            self.close()
            raise RequestError(f"{method} {path}: {type(error).__name__}") from error
        if reply.status >= 400:
            raise RequestError(f"{method} {path}: {reply.status}")
        timings = self.poll_seconds if reply.status == 204 else self.page_seconds
        timings.append(time.perf_counter() - started)
        return page, reply.getheader("Location") or reply.getheader("HX-Redirect") or ""


def answer_address(page: str) -> str:
    if form := _ANSWER_FORM.search(page):
        return form[1]
    raise RequestError("The page has no question to answer")
