"""What can be told from a program's files without running them. The main file is the first."""

from __future__ import annotations

import binascii

from harness import ALWAYS_LOADED
from harness.keyboard import PYTHON_2

# Turns each byte that cannot be in an ASCII name into a space.
SPACED = bytes(bytearray(c if c == 95 or bytearray([c]).isalnum() else 32 for c in range(256)))


def decode(files: list[list[str]]) -> list[tuple[str, bytes]]:
    return [
        (str(name.encode("utf-8")) if PYTHON_2 else name, binascii.a2b_base64(content))
        for name, content in files
    ]


def words_of(source: str | bytes) -> set[str]:
    raw = source if isinstance(source, bytes) else source.encode("utf-8", "replace")
    return set(raw.translate(SPACED).decode("ascii").split())


def module_name(file: str) -> str:
    return file.split("/")[0] if "/" in file else file[: -len(".py")]


def words_in_reach(files: list[tuple[str, bytes]]) -> set[str]:
    """Those of the main file, and of the modules beside it that it may come to import."""
    words = words_of(files[0][1])
    modules = {name: source for name, source in files[1:] if name.endswith(".py")}
    while True:
        named = [name for name in modules if words_of(module_name(name)) <= words]
        if not named:
            return words
        for name in named:
            words |= words_of(modules.pop(name))


def own_modules(files: list[tuple[str, bytes]]) -> set[str]:
    """The names that an import finds here first, though the harness has loaded such a library."""
    # A main file that was named random.py on its way here still means the library.
    names = [name for name, _ in (files[1:] if files[0][0] == "random.py" else files)]
    importable = [name for name in names if name.endswith("/__init__.py" if "/" in name else ".py")]
    return set(map(module_name, importable)) - ALWAYS_LOADED
