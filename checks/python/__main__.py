"""Answers the paddle-tidy program's questions, a file each, from stdin to stdout."""

import sys

# Before any import that an older Python could not read.
if sys.version_info < (3, 8):  # noqa: UP036
    sys.exit("it is " + sys.version.split()[0] + ", and they need 3.8 or later")

from paddle_tidy.wire import serve

serve(sys.stdin.buffer.read(), sys.stdout.buffer)
