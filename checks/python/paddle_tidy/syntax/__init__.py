"""Source as written: its statements, scopes, conditions and messages."""
