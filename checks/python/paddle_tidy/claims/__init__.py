"""Describes checks in the record of matchers/model/Claim.h, for the program to judge."""
