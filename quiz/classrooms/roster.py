"""Names as teachers paste them, and the usernames and passwords that go with them."""

import re
import secrets
import unicodedata

from anyascii import anyascii

_NUMBERING = re.compile(r"^(?:\d+[.):]?(?=\s|$)|\d+[.)]|[-*•])\s*")
_HEADING_WORDS = set(
    "no id first last given family full name names surname forename pupil pupils student students "
    "e mail email address".split()
)
_PASSWORD_WORDS = """
    apple arrow autumn banana basket beach bear bell berry bird boat book bread bridge brush cake
    camel candle castle chair cherry city clock cloud coat corn dance desk dolphin door dragon drum
    duck eagle earth farm field fish flag forest frog garden gate gift glass grape grass guitar
    harp hat honey horse house island jacket jungle kite lake lamp leaf lemon lion mango map moon
    music night ocean orange panda paper park pencil piano planet rabbit rain river road robot
    rocket sand ship snow song spoon star stone storm sugar summer table tiger tower train tree
    water whale winter zebra
""".split()


def tidy_name(name: str) -> str:
    visible = (" " if unicodedata.category(letter) == "Cc" else letter for letter in name)
    spaced = unicodedata.normalize("NFC", "".join(visible)).replace("\ufeff", "")
    return " ".join(spaced.split())


def name_key(name: str) -> str:
    """Equal for a name typed with or without capitals and accents."""
    plain = unicodedata.normalize("NFKD", tidy_name(name).casefold())
    return re.sub("[\u0300-\u036f]", "", plain).replace("’", "'")


def read_names(pasted: str) -> list[str]:
    """One name a line, from a list or from a spreadsheet's columns, or one line with commas."""
    lines = [line for line in pasted.splitlines() if line.strip()]
    if len(lines) == 1 and len(parts := re.split("[,;]", lines[0])) > 2:
        lines = parts
    names = [name for line in lines if (name := _name_on(line))]
    heading = set(re.findall(r"\w+", names[0].lower())) if names else set()
    return names[1:] if heading and heading <= _HEADING_WORDS else names


def _name_on(line: str) -> str:
    pieces = re.split("([ ,;])", tidy_name(line))
    kept = "".join(piece for piece in pieces if "@" not in piece[1:])
    return tidy_name(_NUMBERING.sub("", kept)).strip(' ,;"')


def new_username(name: str) -> str:
    words = re.findall("[a-z]+", anyascii(name).lower())
    return f"{words[0][:12] if words else 'pupil'}{1000 + secrets.randbelow(9000)}"


def new_password() -> str:
    """Easy to copy from a card."""
    first, second = secrets.choice(_PASSWORD_WORDS), secrets.choice(_PASSWORD_WORDS)
    return f"{first}-{second}-{1000 + secrets.randbelow(9000)}"
