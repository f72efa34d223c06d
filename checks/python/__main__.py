"""Answers the paddle-tidy program's questions, a file each, from stdin to stdout."""

import sys

# Before any import that an older Python could not read.
if sys.version_info < (3, 8):  # noqa: UP036
    sys.exit("it is " + sys.version.split()[0] + ", and they need 3.8 or later")

questions = sys.stdin.buffer.read()
if questions:
    # The archive is compiled on each import, which a run from the cache need not wait for.
    from paddle_tidy.wire import serve

    serve(questions, sys.stdout.buffer)
else:
    print("Python", sys.version)
