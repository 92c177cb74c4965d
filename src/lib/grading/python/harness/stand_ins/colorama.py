"""Colours as escape codes. The real module would leave them out, for want of a terminal."""

from __future__ import annotations

import sys

from harness import wire

_COLOURS = ["BLACK", "RED", "GREEN", "YELLOW", "BLUE", "MAGENTA", "CYAN", "WHITE"]


class _Codes:
    def __init__(self, numbers: dict[str, int]) -> None:
        vars(self).update((name, "\033[%dm" % number) for name, number in numbers.items())


def _palette(first: int) -> _Codes:
    numbers = {"RESET": first + 9}
    for number, name in enumerate(_COLOURS, first):
        numbers.update({name: number, "LIGHT%s_EX" % name: number + 60})
    return _Codes(numbers)


Fore, Back = _palette(30), _palette(40)
Style = _Codes({"RESET_ALL": 0, "BRIGHT": 1, "DIM": 2, "NORMAL": 22})


class _Resetting:
    def write(self, text: str) -> None:
        wire.screen.write(text + "\033[0m" if "\033" in text else text)

    def __getattr__(self, name: str) -> object:
        return getattr(wire.screen, name)


def init(
    autoreset: bool = False, convert: object = None, strip: object = None, wrap: bool = True
) -> None:
    if autoreset:
        vars(sys).update(stdout=_Resetting())


def deinit() -> None:
    vars(sys).update(stdout=wire.screen)


def just_fix_windows_console() -> None:
    pass


def __getattr__(name: str) -> object:
    """The rest of the real module is missing here, which is no fault of the program."""
    kind = AttributeError if name.startswith("_") else ImportError
    raise kind("No module named 'colorama' with %s" % name)
