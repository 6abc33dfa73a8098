import csv
import datetime
import io
import json
import subprocess
import sys

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ml.facts.fact import MAX_FACTS, Fact
from ml.facts.tables import FactTable, read_table
from ml.schema import InputError

ROWS = [
    ["Country", "Capital", "Official languages", "Area (km²)"],
    ["Peru", "Lima", "Spanish, Quechua", "1285216"],
    ["Togo", "Lomé", "French", "56785"],
    ["Macau", "", "Chinese", "30"],
]
EXPECTED = {
    ("Peru", "Capital", "Lima"),
    ("Togo", "Capital", "Lomé"),
    ("Peru", "Official languages", "Spanish"),
    ("Peru", "Official languages", "Quechua"),
    ("Togo", "Official languages", "French"),
    ("Macau", "Official languages", "Chinese"),
    ("Peru", "Area (km²)", "1,285,216"),
    ("Togo", "Area (km²)", "56,785"),
    ("Macau", "Area (km²)", "30"),
}


def saved(rows=ROWS, encoding="utf-8", **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue().encode(encoding)


def workbook(rows, styles=None):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    for cell, style in (styles or {}).items():
        book.active[cell].number_format = style
    book.save(data)
    return data.getvalue()


def triples(data, name=""):
    data = data.encode() if isinstance(data, str) else data
    return {(f.subject, f.predicate, f.object) for f in read_table(data, name).pick()}


FORMS = {
    "clean": saved(),
    "semicolons": saved(delimiter=";"),
    "pasted from a spreadsheet": saved(delimiter="\t"),
    "old Mac line ends": saved(lineterminator="\r"),
    "Windows encoding": saved(encoding="cp1252"),
    "UTF-16": saved(encoding="utf-16", delimiter="\t"),
    "byte-order mark": saved(encoding="utf-8-sig", quoting=csv.QUOTE_ALL),
    "separator line": b"sep=;\r\n" + saved(delimiter=";"),
    "title rows": b"Countries, capitals and more\n\nExported:;today\n" + saved(delimiter=";"),
    "group names": saved([["", "Politics", "", ""], *ROWS]),
    "units row": saved([[*ROWS[0][:3], "Area"], ["", "", "", "km²"], *ROWS[1:]]),
    "total row": saved([*ROWS, ["Total", "", "", "1342031"]]),
    "repeated headings": saved([*ROWS[:2], ROWS[0], *ROWS[2:]]),
    "row numbers": saved([[number or "No.", *row] for number, row in enumerate(ROWS)]),
    "margins": saved([["", *row, ""] for row in [[], *ROWS, []]]),
    "continental numbers": saved().replace(b"1285216", b"1.285.216").replace(b"56785", b"56.785"),
    "Markdown": "\n".join(f"| {' | '.join(r)} |" for r in [ROWS[0], ["---"] * 4, *ROWS[1:]]),
    "workbook": workbook([["Countries"], [], ROWS[0], *([*r[:3], int(r[3])] for r in ROWS[1:])]),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_table_reads_the_same_however_it_is_saved(form):
    assert triples(FORMS[form]) == EXPECTED


@pytest.mark.parametrize(
    "text",
    [
        "Subject,Predicate,Object\nPeru,capital,Lima\nNile,flows into,Mediterranean",
        "value;entity;relation\nLima;Peru;capital\nMediterranean;Nile;flows into",
        "Peru,capital,Lima\nNile,flows into,Mediterranean",
    ],
)
def test_subject_predicate_object_rows(text):
    assert triples(text) == {("Peru", "capital", "Lima"), ("Nile", "flows into", "Mediterranean")}


def test_three_lower_case_columns_with_headings_are_no_triples():
    assert ("go", "past", "went") in triples("verb,past,participle\ngo,went,gone\neat,ate,eaten")


@pytest.mark.parametrize(
    ("heading", "cell", "answers"),
    [
        ("Capital", "Washington, D.C.", {"Washington, D.C."}),
        ("Birthplace", "Ulm, Germany", {"Ulm, Germany"}),
        ("Dates", "July 4, 1776", {"July 4, 1776"}),
        ("Colours", "Red, white and blue", {"Red", "White", "Blue"}),
        ("Opened", "1894-06-30", {"30 June 1894"}),
        ("Code", "00420", {"00420"}),
        ("Density", "1.234", {"1.234"}),
        ("Lowest temperature", "-1", {"-1"}),
        ("Symbol", "Na", {"Na"}),
        ("Area", "-1", set()),
        ("Area", "#N/A", set()),
    ],
)
def test_what_a_cell_gives(heading, cell, answers):
    table = saved([["Name", heading, "Kind"], ["Alpha", cell, "First"], ["Beta", "", "Second"]])
    assert {o for _, p, o in triples(table) if p == heading} == answers


def test_workbook_cells_read_as_excel_shows_them():
    rows = [
        ["Film", "Released", "Rating", "Sequel"],
        ["Up", datetime.date(2009, 5, 29), 0.98, False],
    ]
    found = {o for _, _, o in triples(workbook(rows, {"C2": "0%"}))}
    assert found == {"29 May 2009", "98%", "No"}


def test_a_year_is_an_answer_beside_an_event_and_a_subject_beside_a_winner():
    assert triples("Year,Event\n1066,Norman Conquest") == {("Norman Conquest", "Year", "1066")}
    assert triples("Year,Winner\n2010,Spain") == {("2010", "Winner", "Spain")}


def test_turtle_uses_english_labels_and_types():
    turtle = """@prefix : <http://example.org/> .
        @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
        :Q1 a :Country ; rdfs:label "Pérou"@fr, "Peru"@en ; :hasCapital :Lima ; :borders :Q99 .
        :Lima a :City ."""
    table = read_table(turtle.encode())
    assert table.facts == (Fact("Peru", "has capital", "Lima", "country", "city"),)
    assert "no English label" in table.notes[0]


def test_n_triples():
    line = "<http://e.org/Marie_Curie> <http://e.org/birthPlace> <http://e.org/Warsaw> ."
    assert triples(line, "facts.nt") == {("Marie Curie", "birth place", "Warsaw")}


def test_columns_can_be_picked_and_notes_are_left_out_unless_asked_for():
    table = read_table(b"Country,Capital,Notes\nPeru,Lima,check this\nTogo,Lome,done")
    assert [(c.name, c.count, c.suggested) for c in table.columns] == [
        ("Capital", 2, True),
        ("Notes", 2, False),
    ]
    assert {fact.predicate for fact in table.pick()} == {"Capital"}
    assert {fact.object for fact in table.pick(["Notes"])} == {"check this", "done"}
    with pytest.raises(InputError, match="Flag"):
        table.pick(["Flag"])


def test_another_column_can_name_the_things():
    table = read_table(saved(), subject_column="Capital")
    assert Fact("Lima", "Country", "Peru", "capital") in table.facts
    assert table.notes == ("Rows with no name were skipped: 1.",)


def test_a_table_survives_json():
    table = read_table(FORMS["title rows"])
    assert FactTable.from_json(json.loads(json.dumps(table.to_json()))) == table


@pytest.mark.parametrize(
    ("data", "name", "cause"),
    [
        (b" \n", "", "empty"),
        (b"Peru\nTogo\n", "", "only one column"),
        (b"Country,Capital\n", "", "no rows"),
        (b"Peru,Lima,1285216,PE\nTogo,Lome,56785,TG", "", "row of headings"),
        (b"Country,City,City\nPeru,Lima,Cusco", "", "Two columns"),
        (b'Country,Capital\nPeru,"Lima\nTogo,Lome\nMali,Bamako', "", "never closed"),
        (b"PK\x03\x04 broken", "facts.xlsx", "damaged"),
        (b"\xd0\xcf\x11\xe0", "facts.xls", "old Excel"),
        (b"<a> <b> .", "facts.ttl", "line 1"),
    ],
)
def test_bad_input_names_its_cause(data, name, cause):
    with pytest.raises(InputError, match=cause):
        read_table(data, name)


def test_the_limit_on_facts():
    rows = ["Name,Size", *(f"Thing {number},{number}" for number in range(MAX_FACTS + 1))]
    assert len(read_table("\n".join(rows[:-1]).encode()).facts) == MAX_FACTS
    with pytest.raises(InputError, match="more than 50,000 facts"):
        read_table("\n".join(rows).encode())


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text('ab A19.,;\t|"\n\r()-:%é', max_size=60))
def test_any_text_gives_whole_facts_or_a_message(text):
    try:
        facts = read_table(text.encode()).facts
    except InputError as error:
        assert str(error).endswith(".")
    else:
        assert all(fact.subject and fact.predicate and fact.object for fact in facts)


def test_reading_a_table_loads_no_model_library():
    code = "import sys, ml.facts.tables; sys.exit(bool({'torch', 'spacy'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
