from tests.access.world import EVERYONE, OWN_TEACHER, Case


def cases(world):
    summary = {"count": 0, "things": 0, "columns": [], "headings": ["A"], "subject_column": "A"}
    table = world.own_teacher.tables.create(data=b"A,B", status="done", summary=summary)
    yield Case("tables:new", EVERYONE)
    yield Case("tables:review", {OWN_TEACHER}, [table])
    yield Case("tables:read_again", {OWN_TEACHER}, [table], {"subject_column": "A"})
    yield Case("tables:delete", {OWN_TEACHER}, [table], {})
