import socket
import subprocess
import sys

import pytest
from django.core.management import CommandError, call_command

from webapp.data_dir import stored_secret_key


def test_the_secret_key_is_made_once_and_kept_private(tmp_path):
    key = stored_secret_key(tmp_path)
    assert len(key) >= 50
    assert stored_secret_key(tmp_path) == key
    assert (tmp_path / "secret_key").stat().st_mode & 0o077 == 0


def test_migrations_match_the_models(db):
    call_command("makemigrations", check=True, dry_run=True, verbosity=0)


def test_a_web_process_imports_no_model_runtime():
    script = (
        "import sys, webapp.wsgi, webapp.urls;"
        "print(*{'torch', 'spacy', 'ctranslate2', 'transformers'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == ""


def test_a_busy_port_is_named():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        with pytest.raises(CommandError, match=f"port {port}"):
            call_command("start", port=port)
