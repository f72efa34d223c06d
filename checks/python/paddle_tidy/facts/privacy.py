"""What a name tells of its value. matchers/calls/Disclosure.cpp has the same words."""

from __future__ import annotations

import ast
import re

from ..syntax.nodes import walk
from ..syntax.scopes import last_name
from .effects import STRING_METHODS, index_of


def _words(text: str) -> set[str]:
    return set(text.split())


def _nouns(text: str) -> set[str]:
    return {word + ending for word in _words(text) for ending in ("", "s")}


_SECRET_STEM = re.compile(
    "passw|passphrase|passcode|secret|credential|apikey|privkey|authenticat|authori[sz]|crypt"
)
_SECRET_WORDS = _nouns(
    "auth bearer cookie cvc cvv denied hmac iban jwt licence license login nonce oauth otp pin pw"
    " pwd salary salt ssn totp"
)
# Before one of these nouns, which alone mean other things in Paddle.
_SECRET_QUALIFIERS = _words(
    "access activation admin aes api backup confirmation correct csrf expected hf invite master"
    " private product recovery refresh reset rsa security session signing sms stored unlock"
    " verification"
)
_QUALIFIED_NOUNS = _nouns("code exponent key token")
# Text that is named so, or is taken from such a value, is the user's own.
PRIVATE_NOUNS = _nouns(
    "account address answer body broker buf buffer conn connection content customer database db"
    " digest dsn email endpoint env environ family file getenv header host items line magic"
    " message msg owner patient payload person phone prompt proxy query question remote request"
    " sentence server signature storage text token uri url user username"
)
# Text whose name ends so is one of a few choices.
OPTION_NOUNS = _nouns(
    "act activation algo algorithm approximate arch backend device direction dtype fmt format kind"
    " layout method mode norm op operator order padding place policy precision reduction role"
    " strategy style type"
)
IDENTIFIER_NOUNS = _nouns("name slot varname")
# A number, or a short list with one for each axis.
NUMBER_NOUNS = _nouns(
    "axes axis channel dilation dim dimension epoch group head nrank pad shape stage step stride"
)
# A number, but in the plural a list of any length.
QUANTITY_NOUNS = _words(
    "begin count degree depth end errno height hi high i idx index j k len length level limit lo"
    " low max min n ndim num numel offset rank rc ret returncode size start status stop width"
)


def words_in(text: str) -> list[str]:
    """In lower case: `MasterParam_out2` gives master, param and out."""
    return [each.lower() for each in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", text)]


def speaks_of_secret(text: str) -> bool:
    words = words_in(text)
    return any(
        _SECRET_STEM.search(word)
        or (word in _SECRET_WORDS and following != "memory")
        or (word in _SECRET_QUALIFIERS and following in _QUALIFIED_NOUNS)
        for word, following in zip(words, [*words[1:], ""])
    )


def name_of(node: ast.expr) -> list[str]:
    """The words by which it goes: those of `names` for `op.names[i]`, or of a literal key."""
    if not isinstance(node, (ast.Call, ast.Subscript)):
        return words_in(last_name(node))
    whole = node.func if isinstance(node, ast.Call) else node.value
    first = next(iter(node.args), None) if isinstance(node, ast.Call) else index_of(node)
    key = first.value if isinstance(first, ast.Constant) else None
    if isinstance(key, str):
        return words_in(key)
    is_same_text = isinstance(whole, ast.Attribute) and whole.attr in STRING_METHODS
    return name_of(getattr(whole, "value", whole) if is_same_text else whole)


def spellings_in(node: ast.AST) -> set[str]:
    """Its names, attributes and literal texts."""
    parts = walk(node)
    return {last_name(e) or str(e.value if isinstance(e, ast.Constant) else "") for e in parts}
