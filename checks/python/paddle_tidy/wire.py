"""The exchange with tool/analysis/PythonRunner.cpp."""

from __future__ import annotations

import gc
import json
import warnings
from contextlib import suppress
from typing import BinaryIO

from .encoding import Decoder, encode
from .facts.entries import Entries
from .facts.plain_wrappers import plain_calls
from .facts.public_names import public_name
from .facts.wrapper_edits import operators_wrapped_anew
from .facts.wrappers import OperatorUse, Verdict, judge
from .findings import Finding, Level
from .review import Review
from .suppressions import marks_in
from .syntax.scopes import find_places
from .syntax.source import Source, UnreadableError
from .writing.lexicon import Lexicon
from .writing.style import Style

_NO_FIX, _SAFE_FIX, _UNSAFE_FIX = range(3)
_NO_OPTIONS = 0


def _encode_finding(found: Finding, source: Source) -> bytes:
    fix = found.fix
    kind = _NO_FIX if not fix.edits else _UNSAFE_FIX if fix.risk else _SAFE_FIX
    edits = sorted(fix.edits, key=lambda edit: edit.span)
    begin, end = source.bytes_of(found.span)
    values: list[int | str | bytes] = [found.check, begin, end, found.message, begin]
    reason = fix.risk if fix.edits else fix.refusal
    values += [int(found.level), *found.identity, kind, reason, "", found.needs_recheck, len(edits)]
    for edit in edits:
        values += [*source.bytes_of(edit.span), source.encode(edit.text, edit.span.begin)]
    return encode(*values, _NO_OPTIONS, "", found.said)


def _review(question: Decoder) -> bytes:
    source = Source(question.text())
    checks = question.text().decode().split(",")
    lowest = Level(question.number())
    with_dimensions = bool(question.number())
    lexicon = Lexicon(*(each.decode() for each in question.texts()))
    pyproject = question.text().decode(errors="replace")
    is_generated, is_test = bool(question.number()), bool(question.number())
    module, packages = question.text().decode(errors="replace"), question.texts()
    review = Review(
        source,
        Style(source, pyproject, lexicon, packages[0] if packages else b""),
        checks,
        lowest,
        with_dimensions,
        is_generated=is_generated,
        is_test=is_test,
        entries=Entries(source.tree, module, packages),
    )
    parts = [encode("", review.calls, len(review.findings))]
    parts += [_encode_finding(found, source) for found in review.findings]
    parts.append(encode(review.claims))
    for slot, found in review.slots:
        parts.append(encode(slot.is_output, slot.name, slot.operator))
        parts.append(_encode_finding(found, source))
    return b"".join(parts)


def _judge_wrappers(question: Decoder) -> bytes:
    places = find_places(Source(question.text()).tree)
    verdicts = []
    while not question.at_end():
        name, arguments = question.text().decode(), json.loads(question.text())
        use = OperatorUse(name, arguments, [question.number() for _ in range(question.number())])
        verdicts.append(judge(use, places[0].scope) if places else Verdict.NO_WRAPPER)
    return encode("", *verdicts)


def _find_public_calls(question: Decoder) -> bytes:
    path = question.text().decode(errors="replace")
    trees = {path: Source(question.text()).tree}
    places = find_places(trees[path])
    exporters = Decoder(question.text())
    while not exporters.at_end():
        other, text = exporters.text().decode(errors="replace"), exporters.text()
        with suppress(UnreadableError):
            trees[other] = Source(text).tree
    replies = []
    while not question.at_end():
        operator, arguments = question.text().decode(errors="replace"), json.loads(question.text())
        witness = dict(zip(question.text().decode().split(), arguments))
        calls = plain_calls(places[0].scope, operator, witness) if places else ()
        named = ((public_name(function, path, trees), given) for function, given in calls)
        best = min(((name, given) for name, given in named if name), default=None)
        replies += [f"{best[0].name}({', '.join(best[1])})", best[0].module] if best else ["", ""]
    return encode("", *replies)


def _find_wrapper_edits(question: Decoder) -> bytes:
    return encode("", *sorted(operators_wrapped_anew(question.text(), question.text())))


def _find_marks(question: Decoder) -> bytes:
    source = Source(question.text())
    numbers: list[int] = []
    for comment, whole, words in marks_in(source):
        names = [each for each in words or () if each.end <= whole.end]
        if names:
            numbers += [*source.bytes_of(comment), *source.bytes_of(whole), len(names)]
            numbers += [offset for each in names for offset in source.bytes_of(each)]
    return encode("", *numbers)


def _reply(question: Decoder) -> bytes:
    """The topics are in the order of `PythonTopic`."""
    topics = (_review, _judge_wrappers, _find_public_calls, _find_wrapper_edits, _find_marks)
    return topics[question.number()](question)


def serve(questions: bytes, out: BinaryIO) -> None:
    # The parser warns of the user's invalid escapes.
    warnings.simplefilter("ignore")
    # Syntax trees are many small objects, which the default would scan again and again.
    gc.set_threshold(200_000)
    decoder = Decoder(questions)
    while not decoder.at_end():
        try:
            reply = _reply(Decoder(decoder.text()))
        except UnreadableError as problem:
            reply = encode(str(problem))
        except (RecursionError, MemoryError):
            reply = encode(": it nests too deeply for Python's parser or for these checks")
        except Exception as problem:
            reply = encode(f": a fault in paddle-tidy stopped its check: {problem!r}")
        out.write(encode(reply))
        # What is written outlives a crash on the next file.
        out.flush()
