import pytest

from ml.schema import InputError
from ml.text.checks import MAX_WORDS, check_text

PROSE = (
    "Mia lives on a small farm near the sea. Every morning she feeds the hens and walks to school"
    " with her brother. Last week a storm broke the fence, so the goats ran into the village."
)
POEM = """The wind came down the hill at night,
And shook the apples free;
It put out every window light,
And hurried out to sea.
The morning found the garden still,
The grass was red and gold."""
DIALOGUE = """Ana: Hi, Ben!
Ben: Hi. Where are you going?
Ana: To the market.
Ben: Why?
Ana: We need eggs. Mum is making a cake.
Ben: Can I come?
Ana: Yes, but hurry. It closes at noon."""
RECIPE = """Pancakes
200 g flour
2 eggs
300 ml milk
1. Put flour in a bowl. Add eggs.
2. Pour in milk slowly; whisk until smooth.
3. Heat butter in a pan. Fry each pancake for 2 minutes, then turn it over and serve hot."""
PYTHON = """import os
def count_the_files(folder):
    total = 0
    for name in os.listdir(folder):
        if name.endswith(".txt") and not name.startswith("."):
            total += 1
    return total
print("There are", count_the_files("data"), "files in the folder")"""
JAVA = """public class Main { public static void main(String[] args) {
  for (int i = 0; i < 10; i++) {
    System.out.println("This is the number " + i);
  }
  if (args.length == 0) { return; }
} }"""


@pytest.mark.parametrize(
    "text", [PROSE, POEM, DIALOGUE, RECIPE, PROSE.upper(), f"<p>{PROSE}</p> Acme™ & co 🙂 <b>!</b>"]
)
def test_accepts_what_learners_read(text):
    assert check_text(text) is None


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "empty"),
        ("The cat sat.", "too short. It has 3 words"),
        ("word " * (MAX_WORDS + 1), "too long"),
        (PYTHON, "computer code"),
        (JAVA, "computer code"),
        ("12 3.5 4,000 17\n" * 30, "mostly numbers"),
        ("apple\nriver\nto run\nhappy\nthe table\n" * 10, "list of words"),
        ("apple river garden happy table window chair bread " * 6, "list of words"),
        ("Mia vive en una granja cerca del mar y cada mañana va a la escuela. " * 4, "English"),
        ("Mia wohnt auf einem Hof am Meer und geht jeden Morgen in die Schule. " * 4, "English"),
        ("Mia habite dans une ferme près de la mer et va à l'école à pied. " * 4, "English"),
        ("Mia woont op een boerderij aan zee en het is er in de zomer warm. " * 4, "English"),
        ("米娅住在海边的一个小农场里。她每天早上喂鸡。" * 5, "English"),
        ("Мия живёт на маленькой ферме у моря. " * 8, "English"),
    ],
    ids=lambda value: value[:20],
)
def test_refusal_names_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        check_text(text)
