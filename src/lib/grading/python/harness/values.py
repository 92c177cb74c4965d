"""A program's values as `repr` shows them, but short, and without running any of its code."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

LONGEST = 300
DEEPEST = 4
# Writing out a larger number is slow, and then refused.
MOST_BITS = 10000
TEXTS = (str, bytes, type(b"".decode()))
SAFE_KINDS = (bool, float, complex, range, type(None))
SAFE_LIBRARIES = ("datetime", "decimal", "fractions")
# A program is run as the first, and loaded as the second for its calls.
OWN_MODULES = ("__main__", "student")
BRACKETS: dict[type, str] = {list: "[]", tuple: "()", set: "{}", frozenset: "{}", dict: "{}"}


def shown(value: object) -> str:
    text = ""
    for piece in pieces(value, DEEPEST):
        text += piece
        if len(text) > LONGEST:
            return text[:LONGEST] + "..."
    return text


def is_method_of_data(value: object) -> bool:
    """As in `reply = input().lower`, whose brackets were forgotten."""
    return type(value) is type(len) and type(getattr(value, "__self__", None)) in (str, list, dict)


def pieces(value: object, depth: int) -> Iterable[str]:
    kind = type(value)
    if kind in TEXTS and isinstance(value, (str, bytes)):
        return [repr(value[:LONGEST])]
    if kind is int and isinstance(value, int):
        return [repr(value) if value.bit_length() < MOST_BITS else "<a huge number>"]
    if kind in SAFE_KINDS or kind.__module__ in SAFE_LIBRARIES:
        return [repr(value)]
    if is_method_of_data(value):
        # Its address would differ from one run to the next.
        return [repr(value).split(" at 0x")[0] + ">"]
    for base in kind.__mro__:
        if base in BRACKETS:
            return collection(value, base, depth) if depth else ["..."]
    attributes = attributes_of(value) if depth and kind.__module__ in OWN_MODULES else {}
    return instance(kind, attributes, depth) if attributes else ["<%s object>" % kind.__name__]


def attributes_of(value: object) -> dict[str, object]:
    """`vars` would call a `__getattribute__` of the program's."""
    for base in type(value).__mro__:
        getter = vars(base).get("__dict__")
        if getter is not None and type(getter) is type(vars(type)["__dict__"]):
            return dict(getter.__get__(value))
    return {}


def instance(kind: type, attributes: dict[str, object], depth: int) -> Iterator[str]:
    yield "<" + kind.__name__
    for index, (name, value) in enumerate(attributes.items()):
        yield "%s %s=" % ("," * (index > 0), name)
        for piece in pieces(value, depth - 1):
            yield piece
    yield ">"


def collection(value: object, base: type, depth: int) -> Iterator[str]:
    kind, size = type(value), vars(base)["__len__"](value)
    is_empty_set = size == 0 and base in (set, frozenset)
    is_named = kind is not base or base is frozenset or is_empty_set
    opening, closing = ("", "") if is_empty_set else tuple(BRACKETS[base])
    yield (kind.__name__ + "(") * is_named + opening
    for index, item in enumerate(vars(base)["items" if base is dict else "__iter__"](value)):
        yield ", " * (index > 0)
        for place, part in enumerate(item if base is dict else [item]):
            yield ": " * place
            for piece in pieces(part, depth - 1):
                yield piece
    yield "," * (base is tuple and size == 1) + closing + ")" * is_named
