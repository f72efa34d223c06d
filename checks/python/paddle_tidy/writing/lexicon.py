"""The words that the program hands over from matchers/prose/Lexicon.cpp."""

from __future__ import annotations

import ast
import re

_RELATIONS = (ast.Eq, ast.NotEq, ast.Gt, ast.GtE, ast.Lt, ast.LtE)


class Lexicon:
    def __init__(
        self, turn: str, announcement: str, outcome: str, demand: str, *phrases: str
    ) -> None:
        # A word that turns a message to what was received.
        self.turn = re.compile(turn, re.I)
        # The end of a text that leads up to a value.
        self.announcement = re.compile(announcement, re.I)
        # A last sentence that states no demand for a "but" to oppose.
        self.outcome = re.compile(outcome, re.I)
        # A word that tells what was wanted.
        self.demand = re.compile(demand, re.I)
        # What follows "to be" for each relation.
        self.phrases: dict[type[ast.cmpop], str] = dict(zip(_RELATIONS, phrases))
