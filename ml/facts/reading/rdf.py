"""Facts from Turtle and N-Triples, named by their labels and typed by their classes."""

import re
from collections import defaultdict
from collections.abc import Iterator
from urllib.parse import unquote

from pyoxigraph import BlankNode, Literal, NamedNode, RdfFormat, parse

from ml.english.facts_headers import Heading
from ml.english.facts_kinds import sort_of
from ml.facts.fact import MAX_FACTS, Fact
from ml.facts.reading.cells import answers_of, clean_cell, has_value
from ml.facts.reading.grid import TOO_MANY_FACTS
from ml.schema import InputError

# Labels, types and other languages take several statements for each fact.
MAX_STATEMENTS = 10 * MAX_FACTS

_RDF = "http://www.w3.org/1999/02/22-rdf-syntax-ns#"
_TYPES = {f"{_RDF}type", "http://www.wikidata.org/prop/direct/P31"}
# Best first.
_LABELS = ("label", "prefLabel", "name", "title")
# Statements in these vocabularies describe the data, not the world.
_SCHEMA = (_RDF, "http://www.w3.org/2000/01/rdf-schema#", "http://www.w3.org/2002/07/owl#")
_OPAQUE = re.compile(r"[QP]\d+|[0-9a-f-]{16,}|m\.0\w+")
_OPENING = re.compile(
    r"^\s*(?:@prefix\s|@base\s|prefix\s+\S*:\s*<|base\s+<|(?:<[^\s<>]+>|_:\S+)\s+(?:<\w+:|a\s))",
    re.I | re.M,
)


def looks_like_rdf(text: str) -> bool:
    return bool(_OPENING.search(text[:5000]))


class Graph:
    def __init__(self, text: str) -> None:
        self._labels: dict[object, tuple[tuple[int, bool], str]] = {}
        self._types: defaultdict[object, list[object]] = defaultdict(list)
        self._pairs: defaultdict[NamedNode, list[tuple[object, object]]] = defaultdict(list)
        self._names: dict[object, str] = {}
        self.unnamed = 0
        self._count = 0
        # N-Triples is a part of Turtle. The base only lets relative names be read.
        statements = parse(text, RdfFormat.TURTLE, base_iri="http://example.org/", lenient=True)
        try:
            for number, quad in enumerate(statements):
                if number >= MAX_STATEMENTS or self._count > 2 * MAX_FACTS:
                    raise InputError(TOO_MANY_FACTS)
                self._add(quad.subject, quad.predicate, quad.object)
        except SyntaxError as error:
            raise InputError(f"This is not valid Turtle or N-Triples. {error.msg[:200]}") from error

    def facts(self) -> Iterator[Fact]:
        for predicate, pairs in self._pairs.items():
            heading = self._predicate_name(predicate)
            named = [(s, o) for s, o in pairs if heading and self._name(s) and self._name(o)]
            self.unnamed += len(pairs) - len(named)
            answers = answers_of(heading, [self._name(object_) for _, object_ in named])
            for (subject, object_), values in zip(named, answers, strict=True):
                types = self._type(subject), self._type(object_)
                # A literal may be a list of things; a node is one thing.
                for value in values if isinstance(object_, Literal) else [self._name(object_)]:
                    yield Fact(self._name(subject), heading, value, *types)

    def _add(self, subject: object, predicate: NamedNode, object_: object) -> None:
        language = object_.language if isinstance(object_, Literal) else None
        if language and language.partition("-")[0] != "en":
            return
        local = _local_name(predicate)
        if predicate.value in _TYPES:
            self._types[subject].append(object_)
        elif local in _LABELS and isinstance(object_, Literal):
            label = (_LABELS.index(local), not language), clean_cell(object_.value)
            self._labels[subject] = min(self._labels.get(subject, label), label)
        elif not predicate.value.startswith(_SCHEMA) and local != "altLabel":
            self._pairs[predicate].append((subject, object_))
            self._count += 1

    def _predicate_name(self, predicate: NamedNode) -> str:
        # Wikidata labels a property under another address than the one that its facts use.
        entity = NamedNode(predicate.value.replace("/prop/direct/", "/entity/"))
        if label := self._labels.get(predicate) or self._labels.get(entity):
            return label[1]
        heading = Heading.of(self._name(predicate).replace(" ", "_"))
        return f"{heading.written} ({heading.note})" if heading.note else heading.written

    def _name(self, node: object) -> str:
        if node not in self._names:
            name = self._labels[node][1] if node in self._labels else _unlabelled_name(node)
            self._names[node] = name if has_value(name) else ""
        return self._names[node]

    def _type(self, node: object) -> str:
        names = [Heading.of(self._name(kind)).label for kind in self._types.get(node, ())]
        names = [name for name in names if name not in ("", "thing", "named individual")]
        return next(filter(sort_of, names), names[0] if names else "")


def _unlabelled_name(node: object) -> str:
    if isinstance(node, Literal):
        if node.datatype.value.endswith("#boolean"):
            return "Yes" if node.value in ("true", "1") else "No"
        return clean_cell(node.value)
    if isinstance(node, BlankNode) or not isinstance(node, NamedNode):
        return ""
    local = unquote(_local_name(node))
    if "_" not in local:
        local = re.sub(r"(?<=[a-z])(?<!Mc)(?=[A-Z][a-z])", " ", local)
    return "" if _OPAQUE.fullmatch(local) else clean_cell(local.replace("_", " "))


def _local_name(node: NamedNode) -> str:
    return re.split("[#/:]", node.value.rstrip("/"))[-1]
