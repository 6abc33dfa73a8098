"""What "he", "it", a surname or "the tower" stands for, where nothing else could be meant."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from spacy.tokens import Doc, Token

from ml.english.facts_kinds import sort_of
from ml.english.facts_lists import word_set
from ml.english.facts_mentions import Mention, mention_at, names_at
from ml.english.facts_people import pronoun_for
from ml.english.facts_syntax import child_of
from ml.english.facts_words import UNCOUNTED

_PERSONAL = {"he": "he", "his": "he", "she": "she", "her": "she"}
_MEN = word_set("man boy father husband son brother uncle grandfather king prince emperor nephew")
_WOMEN = word_set("woman girl mother wife daughter sister aunt grandmother queen princess niece")
# What "it has" these, it is still the topic.
_MEASURES = word_set("population area length height depth width name status independence place")
_DESCRIBED = ("place", "name", "work", "event")
_ALSO_DESCRIBED = word_set("firm charity hospital library theatre railway tunnel zoo statue church")


class References:
    def __init__(self) -> None:
        self._person: Mention | None = None
        self._thing: Mention | None = None
        self._pronouns: dict[str, str] = {}
        self._full_names: defaultdict[str, set[str]] = defaultdict(set)
        # What each name was found to be when it was first a subject.
        self._kinds: dict[str, str] = {}
        self._discussed: set[str] = set()
        # "Tower" leads to the Eiffel Tower, and "city" to whatever was called one.
        self._called: defaultdict[str, dict[str, Mention]] = defaultdict(dict)

    def forget_topics(self) -> None:
        self._person = self._thing = None

    def start_sentence(self, doc: Doc) -> None:
        for token in doc:
            named = mention_at(token) if token.pos_ == "PROPN" and _is_head(token) else None
            if named is None or not named.is_name:
                continue
            parts = named.text.split()
            if token.dep_[:5] == "nsubj" and named.type in ("person", "place", "work"):
                self._kinds.setdefault(named.text, named.type)
            if named.type == "person" and len(parts) > 1:
                for short in (parts[-1], parts[0], f"{parts[0]} {parts[-1]}"):
                    self._full_names[short].add(named.text)
            elif named.type != "person":
                kind = child_of(token.head, "attr") if token.dep_ == "nsubj" else None
                for noun in [*parts[1:], *([kind.text] if kind else [])]:
                    self._called[noun.lower()][named.text] = named

    def end_sentence(self, doc: Doc) -> None:
        subject = next((t for t in doc if t.dep_[:5] == "nsubj" and t.head.dep_ == "ROOT"), None)
        meant = self.meant(subject) if subject else None
        others = [token for token in doc if token != subject]
        self._follow_person(subject, meant, others)
        things = [token for token in others if self._could_be_it(token)]
        if meant and meant.is_name and not meant.is_person:
            self._discussed.add(meant.text)
            self._thing = None if things else meant
        elif meant and meant.is_person and len(things) == 1 and things[0].dep_ == "dobj":
            made = mention_at(things[0])
            self._thing = made if made and made.is_name else None
        else:
            self._thing = None

    def meant(self, token: Token) -> Mention | None:
        earlier = list(token.doc[: token.i])
        if pronoun := _PERSONAL.get(token.lower_):
            return self._personal(pronoun, token, earlier)
        if token.lower_ in ("it", "its"):
            is_empty = any(child.dep_ in ("ccomp", "xcomp") for child in token.head.children)
            return None if is_empty or any(map(self._could_be_it, earlier)) else self._thing
        if token.conjuncts:
            return names_at(token)
        named = mention_at(token)
        return self._in_full(named) if named else self._described(token) or _kind(token)

    def _personal(self, pronoun: str, token: Token, earlier: list[Token]) -> Mention | None:
        rivals = [t for t in earlier if self._could_be(t, pronoun)]
        if len(rivals) == 1 and rivals[0].dep_.startswith("nsubj"):
            # "Dickens moved to Kent, where he died."
            named = None if rivals[0].conjuncts else mention_at(rivals[0])
            return self._in_full(named) if named and self._in_full(named).is_person else None
        if rivals or self._person is None:
            return None
        return self._person if self._pronoun_of(self._person) in ("", pronoun) else None

    def _follow_person(
        self, subject: Token | None, meant: Mention | None, others: Iterable[Token]
    ) -> None:
        pronoun = _PERSONAL.get(subject.lower_, "") if subject else ""
        if pronoun:
            # One "he" after another is the same man, whoever else was named on the way.
            self._person = meant
            if meant:
                self._pronouns.setdefault(meant.text, pronoun)
            return
        if subject and (self._could_be(subject, "he") or self._could_be(subject, "she")):
            current = self._person and self._pronoun_of(self._person)
            # "His mother was a teacher" leaves "he" as it was.
            is_one = meant and meant.is_name and not subject.conjuncts
            if is_one or not current or self._could_be(subject, current):
                self._person = self._as_person(meant) if meant and is_one else None
        if person := self._person:
            own = self._pronoun_of(person)
            for token in others:
                named = self._could_be(token, own) and self.meant(token)
                is_other = named is None or (named and named.text != person.text)
                is_alias = (token.dep_ == "appos" and token.head == subject) or (
                    token.dep_ == "attr" and any(t.lower_ == "name" for t in token.head.lefts)
                )
                if is_other and not is_alias:
                    self._person = None

    def _could_be(self, token: Token, pronoun: str) -> bool:
        """Whether a later pronoun could mean this word. An empty `pronoun` is either."""
        if token.tag_ == "NN":
            own = "he" if token.lower_ in _MEN else "she" if token.lower_ in _WOMEN else ""
            # "Her father" may be the next "he"; "a physicist" that she is or was may not.
            describes = token.dep_ in ("attr", "appos", "compound", "conj", "oprd", "nmod")
            describes = describes or token.head.lower_ == "as"
            if describes or mention_at(token) or not (own or sort_of(token.text) == "person"):
                return False
        elif token.pos_ == "PROPN" and _is_head(token) and (named := mention_at(token)):
            if token.head.lower_ == "in":
                return False
            named = self._in_full(named)
            # A name that the recogniser missed or took for a firm still takes over as the subject.
            is_subject = token.dep_.startswith("nsubj") and not named.text.startswith("the ")
            if named.type != "person" and (
                not is_subject or named.is_place or named.type == "work"
            ):
                return False
            own = self._pronoun_of(named)
        else:
            return False
        return not own or not pronoun or own == pronoun

    def _could_be_it(self, token: Token) -> bool:
        if token.tag_ == "NN":
            is_object = token.dep_ in ("dobj", "nsubj", "nsubjpass") and token.head.dep_ != "relcl"
            return is_object and token.lower_ not in _MEASURES and sort_of(token.text) != "person"
        named = mention_at(token) if token.pos_ == "PROPN" and _is_head(token) else None
        if named is None or not named.is_name or self._in_full(named).is_person:
            return False
        is_setting = named.is_place and token.dep_ in ("pobj", "conj", "appos", "poss")
        return not is_setting and token.head.dep_ != "agent"

    def _described(self, noun: Token) -> Mention | None:
        """ "The tower", by name if the text has named one, and not at all if it has named two."""
        is_kind = sort_of(noun.text) in _DESCRIBED or noun.lower_ in _ALSO_DESCRIBED
        lefts = [child.lower_ for child in noun.lefts]
        after = next(noun.rights, None)
        is_narrowed = after is not None and not after.is_punct
        if noun.tag_ != "NN" or lefts != ["the"] or not is_kind or is_narrowed:
            return None
        if (
            self._thing
            and self._thing.type == "organisation"
            and noun.lower_ in ("company", "firm")
        ):
            return self._thing
        names = self._called[noun.lower_]
        if len(names) > 1:
            return None
        if names and self._discussed.issuperset(names):
            return next(iter(names.values()))
        return Mention(f"the {noun.lower_}", "described", noun.doc[noun.i - 1 : noun.i + 1])

    def _pronoun_of(self, person: Mention) -> str:
        return self._pronouns.get(person.text) or pronoun_for(person.text)

    def _as_person(self, mention: Mention) -> Mention:
        return replace(self._in_full(mention), type="person")

    def _in_full(self, mention: Mention) -> Mention:
        """ "Curie" is "Marie Curie", if the text has only one."""
        names = self._full_names.get(mention.text, set())
        if not names or mention.type in ("work", "country"):
            return replace(mention, type=self._kinds.get(mention.text, mention.type))
        return replace(mention, text=min(names) if len(names) == 1 else mention.text, type="person")


def _kind(noun: Token) -> Mention | None:
    """ "The telephone" needs no name if it was invented."""
    is_found = noun.dep_ == "nsubjpass" and noun.head.lower_ in ("invented", "discovered")
    span = noun.doc[noun.left_edge.i : noun.right_edge.i + 1]
    is_plain = all(t.dep_ == "compound" or t.lower_ == "the" for t in span[:-1])
    is_known = noun.head.lower_ == "invented" or noun.lower_ in UNCOUNTED
    if is_found and is_plain and is_known and noun.tag_ == "NN" and span[-1] == noun:
        return Mention(span.text[0].lower() + span.text[1:], "invention", span)
    return None


def _is_head(token: Token) -> bool:
    return token.dep_ not in ("compound", "nmod", "amod")
