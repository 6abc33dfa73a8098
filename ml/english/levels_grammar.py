"""Signs of English grammar that can be seen without a parser."""

import re

_PARTICIPLE = r"""(?:\w{2,}ed|been|done|gone|made|seen|taken|given|known|found|told|built|kept|held
    |left|lost|paid|sent|sold|shown|written|brought|thought|become|come|had|heard|put|grown)"""
_ADVERB = r"(?:(?:\w+ly|not|never|already|just|also|always|ever|since|long)\ )?"

# Each is counted in lower-case words without apostrophes, joined by single spaces.
CONSTRUCTIONS = {
    name: re.compile(rf"\b(?:{pattern})\b", re.X)
    for name, pattern in {
        "past": r"was|were|did|didnt|went|said|came|got|took|saw|\w{3,}ed",
        "perfect": rf"(?:have|has|had|ive|weve|havent|hasnt|hadnt)\ {_ADVERB}{_PARTICIPLE}",
        "passive": rf"(?:is|are|was|were|be|been|being)\ {_ADVERB}{_PARTICIPLE}",
        "hypothetical": "would|wouldnt|might|could|ought|unless|if|whether",
        "relative": "which|who|whom|whose|that",
        "linking": """although|though|while|whereas|despite|however|yet|nor|rather|since|as|than
            |therefore|thus|nevertheless|instead|without""",
        "of": "of",
        "ing": r"\w{3,}ing",
        "ly": r"\w{4,}ly",
        "abstract": r"\w{3,}(?:tion|sion|ment|ness|ity|ities|ance|ence|ism)s?",
    }.items()
}

# What a question asks for. The first that matches counts.
DEMANDS = {
    name: re.compile(pattern, re.I)
    for name, pattern in {
        "feeling": r"\b(?:feel|feels|felt|feeling)\b",
        "prediction": r"^(?:what|how) (?:will|would|might)\b",
        "reason": r"\bwhy\b|\bwhat (?:made|makes|caused|causes)\b|\b(?:purpose|reason)\b",
        "result": r"\bhappen(?:s|ed)?\b|\bresult\b",
        "detail": r"^(?:who|whom|whose|where|when)\b|\bhow (?:many|much|long|old|often|far)\b",
        "manner": r"\bhow\b",
        "action": r"^what .*\bdo\b",
    }.items()
}
