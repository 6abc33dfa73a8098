"""The link and QR code that lead to a class."""

from dataclasses import dataclass
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse

from quiz.classrooms.models import Classroom


@dataclass(frozen=True)
class Invitation:
    site: str
    classroom: Classroom

    @property
    def link(self) -> str:
        return self.site + reverse("classrooms:join", args=[self.classroom.code])

    @property
    def code_page(self) -> str:
        return self.site + reverse("classrooms:code")

    @property
    def sign_in_page(self) -> str:
        return self.site + reverse("accounts:sign_in")

    @property
    def qr(self) -> str:
        return _qr(self.link)

    @property
    def sign_in_qr(self) -> str:
        return _qr(self.sign_in_page)

    @property
    def is_local(self) -> bool:
        """No other device can open it."""
        return urlsplit(self.site).hostname in ("localhost", "127.0.0.1", "::1")


def invitation(request: HttpRequest, classroom: Classroom) -> Invitation:
    return Invitation(settings.SITE_URL or request.build_absolute_uri("/").rstrip("/"), classroom)


def _qr(address: str) -> str:
    return segno.make_qr(address).svg_data_uri(light="#fff", omitsize=True)
