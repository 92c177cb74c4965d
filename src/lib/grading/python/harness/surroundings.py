"""Makes this Python ready for runs. Nothing here depends on more of a program than its needs."""

from __future__ import annotations

import os
import re
import sys
import warnings

from harness import chance, clock, desktop, keyboard, screen, sources

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

# IDLE, too, makes up for the depth of its own calls.
OWN_DEPTH = 30
IMPORT = re.compile(r"(?:^|[;:])[ \t]*(?:from[ \t]+([\w.]+)|import[ \t]+([\w., \t]+))")
# Importing one of these does more than define names.
NEVER_EARLY = "__hello__ __phello__ antigravity idlelib readline this tkinter turtle".split()
HEAVY_PACKAGES = "numpy pandas scipy sympy".split()
LIBRARIES = set(getattr(sys, "stdlib_module_names", ())).union(HEAVY_PACKAGES) - set(NEVER_EARLY)

# What must not be freed. Python 2 empties a module that nothing holds.
kept: list[object] = []


def furnish(folder: str) -> None:
    """What every program gets, as if Python had been started in `folder`."""
    keyboard.connect()
    screen.count_output()
    clock.skip_pauses()
    chance.steer()
    desktop.furnish()
    os.environ.update(dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR"), folder))
    warnings.simplefilter("ignore", SyntaxWarning)
    sys.setrecursionlimit(sys.getrecursionlimit() + OWN_DEPTH)
    sys.dont_write_bytecode = True
    kept.append(sys.modules["__main__"])
    main = sys.modules["__main__"] = type(sys)("__main__")
    vars(main).update(__builtins__=keyboard.builtins)


def needs_of(texts: Sequence[str | bytes]) -> list[str]:
    """What is too slow to do for each run: the libraries to import, and the desktop's words."""
    text = "\n".join(map(sources.as_text, texts))
    return sorted(libraries_in(text) | (desktop.awaited_words() & sources.words_of(text)))


def libraries_in(text: str) -> set[str]:
    """Those that it imports, and that are not loaded yet."""
    found = [IMPORT.findall(line) for line in text.splitlines() if "import" in line]
    names = " ".join(" ".join(pair) for pairs in found for pair in pairs).replace(",", " ").split()
    if "numpy" in names:
        names.append("numpy.random")  # So that it is seeded.
    return {name for name in names if name.split(".")[0] in LIBRARIES and name not in sys.modules}


def provide(needs: list[str]) -> None:
    for name in needs:
        if name.split(".")[0] in LIBRARIES:
            try:
                __import__(name)
            except Exception:
                continue  # The program will meet the same error, if it needs the library.
    desktop.furnish_for(set(needs))
