"""The checks of Python files. They read text, and never import or run it."""
