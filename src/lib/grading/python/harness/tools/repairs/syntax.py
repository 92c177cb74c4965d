"""Repairs for a line that Python cannot read."""

from __future__ import annotations

import re
from collections.abc import Iterator

from harness.tools.repairs.editor import Repair, plain, repair

CONDITION = r"^(\s*(?:if|elif|while)\b.*?)"
BLOCK_WORDS = "if|elif|else|while|for|def|class|try|except"
KEYWORDS = BLOCK_WORDS + "|import|from|return"
CURLY_QUOTES = str.maketrans("\u201c\u201d\u2018\u2019", "\"\"''")

# The cause, a pattern for the faulty line, and what to put in its place.
REWRITES = [
    ("else-if", r"^(\s*)(?:else\s*if|elsif)\b", r"\1elif"),
    ("else-with-test", r"^(\s*)else\b(?=\s*[^\s:].*:\s*$)", r"\1elif"),
    ("comparison-reversed", CONDITION + r"=([<>!])", r"\1\2="),
    ("equals-for-test", CONDITION + r"(?<![=!<>:])=(?!=)", r"\1=="),
    ("and-or-as-signs", r"&&", " and "),
    ("and-or-as-signs", r"\|\|", " or "),
    ("plus-plus", r"(\w)\s*([+-])\2\s*$", r"\1 \2= 1"),
    ("print-brackets", r"\bprint\s+(?=[^\s(=])(.*)$", r"print(\1)"),
    ("semicolon-for-colon", r"^(\s*(?:%s)\b.*);\s*$" % BLOCK_WORDS, r"\1:"),
    ("missing-colon", r"^(\s*(?:%s)\b(?:[^#]*[^\s:#])?)\s*(#.*)?$" % BLOCK_WORDS, r"\1:"),
]


def repairs(source: str, number: int) -> Iterator[Repair]:
    lines = source.split("\n")
    line = lines[min(number, len(lines)) - 1]

    def with_line(code: str, now: str) -> Repair:
        mended = "\n".join([*lines[: number - 1], now, *lines[number:]])
        return plain(repair(code, mended, now=now.strip()))

    if re.match(r"Python \d\.\d|>>>|=+ RESTART", line):
        typed = [one[4:] for one in lines if one.startswith(">>> ")]
        yield plain(repair("shell-window", "\n".join(typed)))
    if line != line.translate(CURLY_QUOTES):
        yield plain(repair("curly-quotes", source.translate(CURLY_QUOTES)))
    keyword = re.match(r"\s*(%s)\b" % KEYWORDS, line, re.IGNORECASE)
    if keyword and not keyword[1].islower():
        yield with_line("capital-keyword", line.replace(keyword[1], keyword[1].lower(), 1))
    for code, pattern, replacement in REWRITES:
        now = re.sub(pattern, replacement, line)
        if now != line:
            yield with_line(code, now)
    if re.match(r"\s*print\(", line) and with_commas(line) != line:
        yield with_line("print-commas", with_commas(line))


def with_commas(line: str) -> str:
    """Puts a comma wherever a quoted text and a variable stand side by side."""
    pieces = re.split(r"""((?:\bf)?(?:"[^"]*"|'[^']*'))""", line)
    for index in range(0, len(pieces), 2):
        if index > 0:
            pieces[index] = re.sub(r"^\s*(?=\w)", ", ", pieces[index])
        if index < len(pieces) - 1:
            pieces[index] = re.sub(r"(?<=[\w)])\s*$", ", ", pieces[index], count=1)
    return "".join(pieces)
