"""Colours as escape codes. The real module would leave them out, for want of a terminal."""

from __future__ import annotations

from harness import keyboard

_NAMES = ["black", "red", "green", "yellow", "blue", "magenta", "cyan"]
COLORS = {name: number for number, name in enumerate(_NAMES, 30)}
COLORS.update({"light_" + name: COLORS[name] + 60 for name in _NAMES[1:]})
COLORS.update(grey=30, light_grey=37, dark_grey=90, white=97)
HIGHLIGHTS = {"on_" + name: number + 10 for name, number in COLORS.items()}
ATTRIBUTES = dict(bold=1, dark=2, italic=3, underline=4, blink=5, reverse=7, concealed=8, strike=9)
RESET = "\033[0m"


def colored(
    text: object,
    color: str | None = None,
    on_color: str | None = None,
    attrs: list[str] | None = None,
    no_color: bool = False,
    force_color: bool = False,
) -> str:
    numbers = [ATTRIBUTES[name] for name in attrs or []]
    numbers += [table[name] for table, name in ((HIGHLIGHTS, on_color), (COLORS, color)) if name]
    codes = "".join("\033[%dm" % number for number in numbers)
    return str(text) if no_color else codes + str(text) + RESET


def cprint(
    text: object,
    color: str | None = None,
    on_color: str | None = None,
    attrs: list[str] | None = None,
    **options: object,
) -> None:
    vars(keyboard.builtins)["print"](colored(text, color, on_color, attrs), **options)
