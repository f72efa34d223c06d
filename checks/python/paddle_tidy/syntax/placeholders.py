"""Compares the placeholders of `%` and `.format` with their arguments."""

from __future__ import annotations

import ast
import re
import string
from typing import Iterator

from .message import is_literal
from .scopes import Scope

RAISES_ANOTHER = "the broken format raises an exception of its own until then"
PERCENT = re.compile(
    r"%(?:\((?P<key>[^)]*)\))?[-#0 +]*(?:\*|\d*)(?:\.(?:\*|\d*))?[hlL]?(?P<kind>.?)", re.S
)


def _counted(number: int, noun: str) -> str:
    return f"{number or 'no'} {noun}{'' if number <= 1 else 's'}"


def _mismatch(placeholders: int, arguments: int, operation: str) -> str:
    return (
        f"the text has {_counted(placeholders, 'placeholder')}, "
        f"but {operation} gives it {_counted(arguments, 'argument')}"
    )


def percent_count(text: str) -> int:
    return sum(1 + each[0].count("*") for each in PERCENT.finditer(text) if each[0] != "%%")


def percent_arguments(operand: ast.expr, scope: Scope) -> int | None:
    """Unknown for anything that may be a tuple."""
    if isinstance(operand, ast.Tuple):
        is_open = any(isinstance(each, ast.Starred) for each in operand.elts)
        return None if is_open else len(operand.elts)
    called = operand.func if isinstance(operand, ast.Call) else None
    is_single = called is not None and scope.is_builtin(called, "len", "type", "str", "repr", "int")
    return 1 if is_single or isinstance(operand, (ast.Constant, ast.JoinedStr, ast.List)) else None


def percent_problem(text: str, operand: ast.expr, scope: Scope) -> str:
    fields = [each for each in PERCENT.finditer(text) if each[0] != "%%"]
    for field in fields:
        if not field["kind"] or field["kind"] not in "diouxXeEfFgGcrsa":
            return f"{field[0]!r} is no placeholder, so `%` fails"
    given = percent_arguments(operand, scope)
    keys = [each["key"] for each in fields if each["key"] is not None]
    if isinstance(operand, ast.Dict) and all(each and is_literal(each) for each in operand.keys):
        known = [getattr(each, "value", None) for each in operand.keys]
        missing = [key for key in keys if key not in known]
        if missing:
            return f"`%` gives no value for %({missing[0]})"
        return _mismatch(len(fields), 1, "`%`") if len(fields) > 1 and not keys else ""
    if keys:
        return "" if given is None else f"`%` gives no value for %({keys[0]})"
    wanted = percent_count(text)
    if given is None:
        return "" if wanted else "the text has no placeholder for `%` to fill"
    return "" if wanted == given else _mismatch(wanted, given, "`%`")


def _format_fields(text: str) -> Iterator[str]:
    for _, name, spec, _ in string.Formatter().parse(text):
        if name is not None:
            yield re.split(r"[.\[]", name)[0]
            yield from _format_fields(spec or "")


def only_loses_values(text: str, call: ast.Call) -> bool:
    """Whether `.format` gives a whole text, though it has no use for some of its arguments."""
    try:
        fields = list(_format_fields(text))
    except ValueError:
        return False
    numbered = {int(each) for each in fields if each.isdecimal()}
    named = {each for each in fields if each and not each.isdecimal()}
    wanted = max(numbered) + 1 if numbered else fields.count("")
    is_filled = wanted <= len(call.args) and named <= {each.arg for each in call.keywords}
    return is_filled and not (numbered and "" in fields) and not re.search("%[sdrif]", text)


def format_problem(text: str, call: ast.Call) -> str:
    try:
        fields = list(_format_fields(text))
    except ValueError as wrong:
        return f"`.format` fails on the text: {wrong}"
    numbered = {int(each) for each in fields if each.isdecimal()}
    if numbered and "" in fields:
        return "`.format` fails on a text with both {} and a numbered field"
    keywords = [each.arg for each in call.keywords]
    for name in fields:
        if name and not name.isdecimal() and name not in keywords and None not in keywords:
            return f"`.format` gives no value for {{{name}}}"
    wanted = max(numbered) + 1 if numbered else fields.count("")
    if not any(isinstance(each, ast.Starred) for each in call.args):
        if wanted != len(call.args):
            return _mismatch(wanted, len(call.args), "`.format`")
        if numbered and len(numbered) < wanted:
            return (
                f"the text has no {{{min(set(range(wanted)) - numbered)}}}, so that value is lost"
            )
    unused = [each for each in keywords if each and each not in fields]
    return f"the text has no {{{unused[0]}}}, so that value is lost" if unused else ""
