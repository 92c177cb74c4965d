"""What a call gives, in a form that can be compared with what another program's call gives."""

from __future__ import annotations

import itertools

from harness import values

DEEPEST = 50
MOST_ITEMS = 1000


def described(value: object) -> dict[str, object]:
    """Its `kind`, its `text` for people, and its `content`. See course/returned.ts."""
    if hasattr(value, "__next__"):
        items = list(itertools.islice(value, MOST_ITEMS))  # type: ignore[call-overload]
        text = "an iterator of " + values.shown(items)
        return {"kind": "iterator", "text": text, "content": ["iterator", content_of(items)]}
    text = values.shown(value)
    if text.startswith("<") and text.endswith(" object>"):
        text = own_text(value) or text
    return {"kind": type(value).__name__, "text": text, "content": content_of(value)}


def content_of(value: object, depth: int = DEEPEST) -> object:
    """A list of a kind and its parts. Kinds that Python holds equal, as 2 and 2.0, are one."""
    if depth == 0:
        return ["..."]
    if value is None or isinstance(value, str):
        return value
    if isinstance(value, int):
        return ["number", hex(value) if value.bit_length() > 10000 else str(int(value))]
    if isinstance(value, dict):
        pairs = (content_of(pair, depth - 1) for pair in value.items())
        return ["dict", *sorted(pairs, key=repr)]
    if isinstance(value, (set, frozenset)):
        return ["set", *sorted((content_of(item, depth - 1) for item in value), key=repr)]
    if isinstance(value, (list, tuple)):
        kind = "list" if isinstance(value, list) else "tuple"
        return [kind, *(content_of(item, depth - 1) for item in value)]
    if hasattr(value, "tolist"):
        return content_of(value.tolist(), depth - 1)
    if hasattr(value, "__float__"):
        number = float(value)
        is_whole = number % 1 == 0 and abs(number) < 1e15
        return ["number", str(int(number)) if is_whole else repr(number)]
    # Its attributes are the student's to name.
    return ["object", type(value).__name__, own_text(value)]


def own_text(value: object) -> str | None:
    kind = type(value)
    is_plain = kind.__str__ is object.__str__ and kind.__repr__ is object.__repr__
    return None if is_plain or callable(value) else str(value)
