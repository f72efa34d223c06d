"""One module for each check, and for each larger rule of a check."""
