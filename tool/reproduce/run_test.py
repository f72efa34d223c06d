"""Runs one written test within limits, and tells TestRunner.cpp what became of it.

Its arguments are SECONDS GIB [BACKEND FILE]. With no file it only imports Paddle.
"""

from __future__ import annotations

import sys

# The working directory is the user's tree, whose files must not pass for modules.
sys.path[:] = filter(None, sys.path)

import importlib  # noqa: E402
import os  # noqa: E402
import resource  # noqa: E402
import runpy  # noqa: E402
import signal  # noqa: E402
import unittest  # noqa: E402
from types import FrameType  # noqa: E402
from typing import Any  # noqa: E402

FAILED, PASSED, SKIPPED = range(3)


def limit(seconds: int, gib: int, backend: str) -> None:
    signal.signal(signal.SIGALRM, signal.SIG_DFL)
    signal.alarm(seconds)
    # A device's driver reserves far more addresses than it uses.
    kind = resource.RLIMIT_AS if backend == "cpu" else resource.RLIMIT_DATA
    most = min([gib << 30, *(e for e in resource.getrlimit(kind) if e != resource.RLIM_INFINITY)])
    resource.setrlimit(kind, (most, most))
    # So does a thread for each core.
    os.environ.setdefault("OMP_NUM_THREADS", "1")


def first_line(error: BaseException) -> str:
    lines = str(error).strip().splitlines()
    return ": ".join([type(error).__name__, *lines[:1]])[:300]


def run(case: unittest.TestCase, path: str) -> tuple[int, str, str]:
    raised: list[BaseException] = []

    def trace(frame: FrameType, event: str, argument: Any) -> Any:
        """Sees the exception that the test itself swallows."""
        if event == "exception":
            raised.append(argument[1])
        return trace if frame.f_code.co_filename == path else None

    result = unittest.TestResult()
    sys.settrace(trace)
    case.run(result)
    sys.settrace(None)
    if result.skipped:
        outcome, _, detail = result.skipped[0][1].partition(": ")
        return SKIPPED, outcome, detail
    if result.failures and str(raised[0]).endswith(" not raised"):
        return FAILED, "passed unseen", "nothing refused the input"
    if not raised:
        return PASSED, "succeeded", ""
    if result.wasSuccessful():
        return PASSED, "refused", first_line(raised[0])
    if isinstance(raised[0], MemoryError):
        return FAILED, "ran out of memory", first_line(raised[0])
    return FAILED, "raised", first_line(raised[0])


def main(seconds: str, gib: str, backend: str = "cpu", path: str = "") -> None:
    limit(int(seconds), int(gib), backend)
    # What Paddle prints must not mix with the reply.
    reply = os.dup(1)
    os.dup2(2, 1)
    # Python's zlib goes before Paddle 2.6, whose own copy crashes it.
    *_, paddle = map(importlib.import_module, ["zlib", "numpy", "paddle"])
    # Its handlers allocate, and so may hang in a broken heap.
    paddle.disable_signal_handler()
    defined = runpy.run_path(path).values() if path else ()
    os.write(reply, b"<started>")
    verdict, outcome, detail = PASSED, "", ""
    for each in defined:
        if isinstance(each, type) and issubclass(each, unittest.TestCase):
            (method,) = unittest.defaultTestLoader.getTestCaseNames(each)
            verdict, outcome, detail = run(each(method), path)
    texts = [text.encode(errors="backslashreplace") for text in (outcome, detail)]
    os.write(reply, b"%d " % verdict + b"".join(b"%d %s" % (len(text), text) for text in texts))


main(*sys.argv[1:])
