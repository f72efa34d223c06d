"""An exception that is built and never raised."""

from __future__ import annotations

import ast

from ..findings import Edit, Fault, Fix, Span, insert
from ..syntax.scopes import last_name, names_in
from ..syntax.sites import Site
from ..syntax.source import Source

_RISK = "code that ran on until now will stop"


def _is_expected_to_fail(site: Site) -> bool:
    """Code may build an exception to see its constructor fail, or name it to see if it exists."""
    managers = [
        getattr(item.context_expr, "func", item.context_expr)
        for place in site.place.chain()
        for item in getattr(place.statement, "items", ())
    ]
    handled = [
        getattr(handler, "type", None) or handler
        for place in site.place.chain()
        for handler in getattr(place.statement, "handlers", ())
    ]
    is_probe = any("NameError" in names_in(each) for each in handled) and not isinstance(
        site.error, ast.Call
    )
    return is_probe or any("raises" in last_name(each).lower() for each in managers)


def inspect(site: Site, source: Source) -> Fault | None:
    statement = site.place.statement
    name = last_name(site.error_class or statement)
    begin = source.span(statement).begin
    if _is_expected_to_fail(site):
        return None
    if name.endswith("Warning"):
        advice = "it may be meant for warnings.warn, or to be raised"
        return Fault(f"this {name} is never issued", Fix(refusal=advice))
    text = f"this {name} is never raised"
    if isinstance(statement, ast.Expr):
        return Fault(text, Fix([insert(begin, "raise ")], _RISK))
    if isinstance(statement, ast.Assert):
        fix = Fix([Edit(Span(begin, begin + len("assert")), "raise")], _RISK)
        fault = Fault(f"{text}, and the assert always holds")
        return fault if statement.msg else fault._replace(fix=fix)
    return Fault(text, Fix(refusal="it is stored in a variable that is never used"))
