"""A file as text, tokens and syntax tree, and the way back to its bytes."""

from __future__ import annotations

import ast
import codecs
import io
import re
import sys
import tokenize
from bisect import bisect_right
from functools import cached_property
from typing import Iterable, NamedTuple

from ..findings import Edit, Span

_LINE_END = re.compile(rb"\r\n?|\n")


class UnreadableError(Exception):
    """Its text goes after the file's path."""


class Token(NamedTuple):
    text: str
    begin: int
    end: int
    kind: int


def _line_starts(text: str) -> list[int]:
    return [0, *(match.end() for match in re.finditer("\n", text))]


class Source:
    def __init__(self, data: bytes) -> None:
        self._data = data
        self._start = len(codecs.BOM_UTF8) if data.startswith(codecs.BOM_UTF8) else 0
        lines = _LINE_END.sub(b"\n", data)
        try:
            encoding = tokenize.detect_encoding(io.BytesIO(lines).readline)[0]
            self.text = lines.decode(encoding)
            self.tree = ast.parse(self.text)
        except UnicodeDecodeError as wrong:
            line = lines.count(b"\n", 0, wrong.start) + 1
            raise UnreadableError(
                f":{line}: this is not {wrong.encoding}; name the encoding in a `# coding:` line"
            ) from wrong
        except (SyntaxError, ValueError, LookupError) as wrong:
            place = f":{wrong.lineno}" if isinstance(wrong, SyntaxError) and wrong.lineno else ""
            cause = wrong.msg if isinstance(wrong, SyntaxError) else wrong
            if "encoding declaration" in str(cause):
                cause = "its first lines are not utf-8, and no `# coding:` line names the encoding"
            version = "{}.{}".format(*sys.version_info)
            raise UnreadableError(f"{place}: Python {version} cannot parse it: {cause}") from wrong
        self._encoding = "utf-8" if self._start else encoding

    @cached_property
    def _starts(self) -> list[int]:
        return _line_starts(self.text)

    @cached_property
    def _byte_starts(self) -> list[int]:
        return [self._start, *(match.end() for match in _LINE_END.finditer(self._data))]

    def _offset(self, line: int, utf8_column: int) -> int:
        start = self._starts[line - 1]
        return start + len(self.text[start : start + utf8_column].encode()[:utf8_column].decode())

    def span(self, node: ast.stmt | ast.expr | ast.arg) -> Span:
        """Before Python 3.12, a node inside an f-string has no true place."""
        end = self._offset(node.end_lineno or node.lineno, node.end_col_offset or 0)
        return Span(self._offset(node.lineno, node.col_offset), end)

    def line_of(self, offset: int) -> int:
        return bisect_right(self._starts, offset)

    def before(self, offset: int) -> str:
        """The text from the start of its line up to `offset`."""
        return self.text[self._starts[self.line_of(offset) - 1] : offset]

    def after(self, offset: int) -> str:
        end = self.text.find("\n", offset)
        return self.text[offset : end if end >= 0 else None]

    def indentation(self, offset: int) -> str:
        head = self.before(offset)
        return head[: len(head) - len(head.lstrip(" \t"))]

    def bytes_of(self, span: Span) -> tuple[int, int]:
        begin, end = (
            self._byte_starts[self.line_of(at) - 1] + len(self.before(at).encode(self._encoding))
            for at in span
        )
        return begin, end

    def bytes_of_node(self, node: ast.stmt | ast.expr) -> tuple[int, int]:
        """The tree counts columns in UTF-8, which spares most files the way through the text."""
        if self._encoding != "utf-8":
            return self.bytes_of(self.span(node))
        end = self._byte_starts[(node.end_lineno or node.lineno) - 1] + (node.end_col_offset or 0)
        return self._byte_starts[node.lineno - 1] + node.col_offset, end

    def encode(self, text: str, near: int) -> bytes:
        """In the file's encoding, with the line end that is used at `near`."""
        last_whole_line = max(len(self._byte_starts) - 2, 0)
        start = self._byte_starts[min(self.line_of(near) - 1, last_whole_line)]
        line_end = _LINE_END.search(self._data, start)
        return text.encode(self._encoding).replace(b"\n", line_end[0] if line_end else b"\n")

    def edited(self, edits: Iterable[Edit], within: Span | None = None) -> str:
        parts = []
        done, end = within or (0, len(self.text))
        for edit in sorted(edits, key=lambda edit: edit.span):
            parts += [self.text[done : edit.span.begin], edit.text]
            done = edit.span.end
        return "".join(parts) + self.text[done:end]

    def tokens(self, span: Span) -> list[Token]:
        """With comments, without line ends, and with each f-string as one token."""
        # Brackets turn off indentation. Some versions miscount columns beyond ASCII.
        text = "(" + re.sub(r"[^\0-\x7f]", "_", self.text[span.begin : span.end]) + "\n)"
        starts = _line_starts(text)
        found = []
        open_strings = []
        for token in tokenize.generate_tokens(io.StringIO(text).readline):
            if not token.string.strip():
                continue
            begin, end = (span.begin - 1 + starts[y - 1] + x for y, x in (token.start, token.end))
            kind = token.type
            if tokenize.tok_name[kind].endswith("STRING_START"):
                open_strings.append(begin)
            elif tokenize.tok_name[kind].endswith("STRING_END"):
                begin, kind = open_strings.pop(), tokenize.STRING
            if not open_strings:
                found.append(Token(self.text[begin:end], begin, end, kind))
        return found[1:-1]

    def code(self, span: Span) -> list[Token]:
        return [token for token in self.tokens(span) if token.kind != tokenize.COMMENT]

    def _joined(self, node: ast.expr, keeps_commas: bool) -> str:
        text = ""
        done = self.span(node).begin
        for token in self.code(self.span(node)):
            gap = self.text[done : token.begin]
            if "\n" in gap and token.text in ")]}" and text.endswith(",") and not keeps_commas:
                text = text[:-1]
            is_tight = "\n" in gap and (
                text.endswith(("(", "[", "{", ".")) or token.text in ")]},."
            )
            text += (" " if gap and not is_tight else "") + token.text
            done = token.end
        return text

    def one_line(self, node: ast.expr) -> str:
        """The node as written, without its comments and line breaks."""
        text = self._joined(node, keeps_commas=False)
        if text == self.text[slice(*self.span(node))]:
            return text
        # A last comma may be what makes a tuple.
        whole = self._joined(node, keeps_commas=True)
        first, second = (ast.dump(ast.parse(f"[{each}]")) for each in (text, whole))
        text = text if first == second else whole
        return text
