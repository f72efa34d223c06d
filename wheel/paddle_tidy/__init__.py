"""The paddle-tidy program, as pip installs it."""
