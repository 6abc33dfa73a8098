import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from django.apps import apps
from django.core.management import CommandError, call_command
from django.db import connection

from quiz.accounts.models import User
from quiz.moderation.decisions import decide, version_of
from quiz.moderation.flags import report
from quiz.operations import backup
from tests.access.test_access import LISTS
from tests.access.world import build_world
from tests.quiz.builders import make_user, question_of
from tests.quiz.classes import assign, make_class, start, type_answer

pytestmark = pytest.mark.django_db(transaction=True)
ROOT = Path(__file__).parents[3]


def every_row():
    def plain(value):
        if isinstance(value, dict):
            return sorted((key, plain(inner)) for key, inner in value.items())
        return [plain(inner) for inner in value] if isinstance(value, list) else value

    return {
        model._meta.label: sorted(map(repr, map(plain, model._base_manager.values())))
        for model in apps.get_models(include_auto_created=True)
    }


@pytest.fixture
def file(tmp_path):
    return str(tmp_path / "site.backup")


def test_a_new_machine_gets_every_row_and_the_key(file, tmp_path, client, settings):
    world = build_world()
    for module in LISTS.values():
        getattr(module, "extend", lambda world: None)(world)
    pupil = make_user("zoë", display_name='Zoë "😀"\n\u2028\\u0000')
    type_answer(start(assign(make_class(world.admin, [pupil]), world.teacher_quiz), pupil), "ça")
    pupil.uploads.create(
        source="a.pdf", data=bytes(range(256)), as_read={"b": [1.5, None], "a": ""}
    )
    question = question_of(world.quiz, 2)
    report(world.learner, question.current, "unclear")
    decide(question, world.admin, "regenerate", version_of(question))
    client.force_login(world.guest)
    call_command("backup", file)
    assert Path(file).stat().st_mode & 0o077 == 0

    script = (
        "import sys, django; django.setup();"
        "from django.core.management import call_command;"
        "call_command('restore', sys.argv[1], stdout=sys.stderr);"
        "from tests.quiz.operations.test_backup import every_row; print(every_row())"
    )
    new = {"ASKREAD_DATA_DIR": str(tmp_path / "new"), "DATABASE_URL": "", "PYTHONUTF8": "1"}
    new["DJANGO_SETTINGS_MODULE"] = "webapp.settings"
    command = [sys.executable, "-c", script, file]
    restored = subprocess.check_output(command, env=os.environ | new, cwd=ROOT, encoding="utf-8")
    before = every_row()
    assert restored == f"{before}\n"
    assert (tmp_path / "new" / "secret_key").read_text() == settings.SECRET_KEY

    make_user("after")
    with pytest.raises(CommandError, match="--replace"):
        call_command("restore", file)
    call_command("restore", file, replace=True)
    assert every_row() == before
    assert make_user("next").pk > pupil.pk


def test_a_backup_is_of_one_moment_and_holds_no_writer_up(file, monkeypatch):
    if connection.vendor != "sqlite":
        pytest.skip("only SQLite has a lock that a reader could hold")
    make_user("before")
    tables_at = backup.tables_at

    def write_meanwhile(*arguments):
        with closing(sqlite3.connect(connection.settings_dict["NAME"], timeout=0)) as other, other:
            other.execute("UPDATE accounts_user SET username = 'during'")
        return tables_at(*arguments)

    monkeypatch.setattr(backup, "tables_at", write_meanwhile)
    call_command("backup", file)
    call_command("restore", file, replace=True)
    assert User.objects.get().username == "before"


def test_a_bad_file_changes_nothing(file):
    make_user("kept")
    call_command("backup", file)
    for content in (Path(file).read_bytes()[:-9], b"", b"some text"):
        Path(file).write_bytes(content)
        with pytest.raises(CommandError, match="not an Askread backup"):
            call_command("restore", file, replace=True)
    with pytest.raises(CommandError, match="No such file"):
        call_command("restore", f"{file}.missing", replace=True)
    assert User.objects.get().username == "kept"
