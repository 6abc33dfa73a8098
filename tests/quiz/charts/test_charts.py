import pytest
from django.template import Context, Template
from lxml import html

from quiz.charts.shapes import Point


def draw(tag, points):
    source = f'{{% load charts %}}{{% {tag} "Title" points %}}'
    return html.fromstring(Template(source).render(Context({"points": points})))


def test_marks_are_in_proportion():
    points = [Point("a", 1), Point("b", 4)]
    assert draw("column_chart", points).xpath("//rect/@height") == ["25.00%", "100.00%"]
    assert draw("line_chart", points).xpath("//circle/@cy") == ["75.00%", "0.00%"]
    assert draw("bar_chart", points).xpath("//rect[not(@class)]/@width") == ["25.00%", "100.00%"]


@pytest.mark.parametrize("tag", ["bar_chart", "column_chart", "line_chart"])
def test_a_chart_is_also_a_table_whose_labels_stay_text(tag):
    chart = draw(tag, [Point("<b>one</b>", 0, "none")])
    assert [cell.text_content() for cell in chart.xpath("//th|//td")] == ["<b>one</b>", "none"]
    assert not draw(tag, []).xpath("//tr")
