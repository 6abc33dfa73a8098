"""Distils spaCy's part-of-speech tags, on the model-written texts, into the look-up's tagger."""

import json
from collections import Counter
from collections.abc import Iterator

from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from spacy.tokens import Token

from ml.english.parse import nlp
from ml.levels.linear import weights_file
from ml.text.sentences import sentence_spans
from ml.training.levels.fitting import arguments
from ml.training.levels.text_level import labelled_texts
from ml.words.lookup import ranked_senses
from ml.words.senses import PARTS_OF_SPEECH, senses_of_form
from ml.words.tagger import TOKEN, WEIGHTS_NAME, tag_features

_PARTS = {"NOUN": "n", "VERB": "v", "AUX": "v", "ADJ": "adj", "ADV": "adv"}


def tagged_words(held_out: bool) -> Iterator[tuple[Token, str]]:
    texts = [text for text, _ in labelled_texts(held_out)]
    sentences = (span.of(text) for text in texts for span in sentence_spans(text))
    for parsed in nlp().pipe(sentences, disable=["ner", "parser", "lemmatizer"]):
        whole_words = set(TOKEN.findall(parsed.text))
        for token in parsed:
            if token.is_alpha and token.text in whole_words and token.pos_ != "PROPN":
                yield token, _PARTS.get(token.pos_, "other")


def fit() -> None:
    rows, labels = [], []
    for token, part in tagged_words(held_out=False):
        parts = {sense.part for sense in senses_of_form(token.lower_)}
        # The commonest words of grammar have one sense each, and nothing to teach.
        if len(parts) > 1 or not token.is_stop:
            before = TOKEN.findall(token.doc.text[: token.idx])
            after = TOKEN.findall(token.doc.text[token.idx + len(token) :])
            # Where the word itself settles the matter, it is hidden so that the context is learned.
            features = tag_features(before, token.text, after)
            rows.append(features if len(parts) > 1 else features[2:-1])
            labels.append(list(PARTS_OF_SPEECH).index(part))
    counter = CountVectorizer(analyzer=lambda features: features, min_df=3)
    model = LogisticRegression(fit_intercept=False, C=0.7, max_iter=150, tol=1e-3)
    model.fit(counter.fit_transform(rows), labels)
    lines = [
        f"{json.dumps(name)}: {json.dumps(row.round(1).tolist())}"
        for name, row in zip(counter.get_feature_names_out(), model.coef_.T, strict=True)
        if abs(row).max() >= 0.2
    ]
    weights_file(WEIGHTS_NAME).write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


def report(held_out: bool) -> None:
    counts: Counter[str] = Counter()
    for token, part in tagged_words(held_out):
        parts = [sense.part for _, sense in ranked_senses(token.text, token.doc.text)]
        is_choice = len(set(parts)) > 1 and part in parts
        counts.update(
            words=1,
            found=int(bool(parts)),
            choices=int(is_choice),
            agreed=int(is_choice and parts[0] == part),
        )
    print(f"In the dictionary: {counts['found']} of {counts['words']} words, names aside")
    print(f"Part of speech as spaCy's: {counts['agreed']} of {counts['choices']} that have several")


if __name__ == "__main__":
    options = arguments(__doc__)
    if options.fit:
        fit()
    report(options.test)
