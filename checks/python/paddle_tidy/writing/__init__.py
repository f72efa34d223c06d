"""Spells the new code of a fix."""
