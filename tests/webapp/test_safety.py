import logging
import os
import re
import subprocess
import sys

from django.conf import settings

from tests.quiz.builders import BODY


def test_the_documented_production_settings_pass_djangos_checks(tmp_path):
    production = {
        "SITE_URL": "https://read.example.org",
        "ASKREAD_HSTS_SUBDOMAINS": "1",
        "EMAIL_URL": "smtp+tls://user:password@mail.example.org:587",
        "ASKREAD_DATA_DIR": str(tmp_path),
        "DJANGO_ALLOW_ASYNC_UNSAFE": "",
        "DJANGO_SETTINGS_MODULE": "webapp.settings",
    }
    command = [sys.executable, "-m", "webapp", "check", "--deploy"]
    report = subprocess.check_output(command, env=os.environ | production, text=True)
    assert "no issues (0 silenced)" in report


def test_a_page_may_load_nothing_from_elsewhere(db, client):
    policy = client.get("/")["Content-Security-Policy"]
    assert "default-src 'self'" in policy and not re.search(r"unsafe|http|\*", policy)
    for template in (settings.ASSETS_DIR / "templates").rglob("*.html"):
        remote = r"""(src=|<link[^>]+href=)["'](https?:)?//|<style|\s(style|on[a-z]+)=["']"""
        assert not re.search(remote, template.read_text()), template


def test_a_crash_logs_where_it_was_and_not_the_text(db, client, monkeypatch, caplog):
    def crash(text):
        raise RuntimeError(text) from ValueError(text)

    monkeypatch.setattr("quiz.texts.forms.check_text", crash)
    client.raise_request_exception = False
    assert client.post("/new/", {"body": BODY, "styles": "mixed", "count": 5}).status_code == 500
    console = next(handler for handler in logging.root.handlers if handler.name == "console")
    logged = "\n".join(map(console.format, caplog.records))
    assert "RuntimeError" in logged and "in crash" in logged
    assert "Nadia" not in logged
