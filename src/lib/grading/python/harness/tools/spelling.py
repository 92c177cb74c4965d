"""Finds the name that a misspelt one was meant to be."""

from __future__ import annotations

# The standard modules that beginners use.
COMMON_MODULES = """calendar collections csv datetime decimal fractions functools itertools json
    math os random re statistics string sys time""".split()
LEAST_LIKENESS = 0.75


def nearest(name: str, known: list[str]) -> str | None:
    import difflib  # Few programs need it, and it is slow to load.

    by_lower_case = {one.lower(): one for one in reversed(known) if one != name}
    matches = difflib.get_close_matches(name.lower(), by_lower_case, 1, LEAST_LIKENESS)
    return by_lower_case[matches[0]] if matches else None
