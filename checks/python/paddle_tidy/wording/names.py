"""Where the prose of a message names a variable."""

from __future__ import annotations

import re

from ..findings import Span

_PART = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+")
_SHORTEST_STEM = 3


def name_parts(text: str) -> list[str]:
    """`max`, `seq` and `len` for both `max_seq_len` and `maxSeqLen`."""
    return [each.lower() for each in _PART.findall(text)]


def places_of(name: str, text: str) -> list[Span]:
    """In any case, and with spaces for underscores. An `a` before a word is the article."""
    spelled = "[_ ]".join(map(re.escape, name.split("_")))
    article = r"(?! +(?!must|should|is\b|and\b|has\b)[\w\0'\"`])" if name.lower() == "a" else ""
    found = re.finditer(rf"(?<![\w-])(?<!\w')_*({spelled})(?![\w-]){article}", text, re.I)
    return [Span(*each.span(1)) for each in found]


def alludes_to(name: str, text: str, apart_from: str = "") -> bool:
    """Whether a word may stand for it, as "dimension" for `n_dims`, and not for `apart_from`."""
    if places_of(name, text):
        return True
    own = set(name_parts(name)) - set(name_parts(apart_from))
    stems = {each.rstrip("s") if len(each) > _SHORTEST_STEM else each for each in own}
    return any(
        word == stem
        or (min(len(word), len(stem)) >= _SHORTEST_STEM and word[:4].startswith(stem[:4]))
        for word in name_parts(text)
        for stem in stems - {"is", "of", "to", "in", "a", "has", "not"}
    )


def is_code(name: Span, text: str) -> bool:
    """Whether it is set off from the prose, by quotes, brackets or its own spelling."""
    is_quoted = re.search(r"['\"`(\[]$", text[: name.begin]) and re.match(
        r"['\"`)\]]", text[name.end :]
    )
    return bool(is_quoted) or "_" in text[slice(*name)]
