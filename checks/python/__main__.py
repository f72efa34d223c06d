"""Answers the paddle-tidy program's questions, a file each, from stdin to stdout."""

import sys

# Before any import that an older Python could not read.
if sys.version_info < (3, 8):  # noqa: UP036
    sys.exit("it is " + sys.version.split()[0] + ", and they need 3.8 or later")

questions = sys.stdin.buffer.read()
if questions:
    # A run from the cache need not wait for these.
    from zipimport import zipimporter

    def path_of(archive, fullname):  # type: (zipimporter, str) -> str
        """The standard one compiles the module, which the import then does again."""
        ending = "/__init__.py" if archive.is_package(fullname) else ".py"
        return archive.archive + "/" + fullname.replace(".", "/") + ending

    zipimporter.get_filename = path_of  # type: ignore[assignment]
    from paddle_tidy.wire import serve

    serve(questions, sys.stdout.buffer)
else:
    print("Python", sys.version)
