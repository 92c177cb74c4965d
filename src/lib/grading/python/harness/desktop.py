"""What a program finds in IDLE on a student's own computer, whatever the grading machine is."""

from __future__ import annotations

import os
import sys

from harness import clock, keyboard, wire

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

LOGIN = "student"
SCREEN_COMMANDS = ("cls", "clear", "pause", "color", "title", "mode", "chcp")
AMERICAN_MONEY: dict[str, object] = {
    "currency_symbol": "$",
    "int_curr_symbol": "USD ",
    "negative_sign": "-",
    "thousands_sep": ",",
    "mon_thousands_sep": ",",
    "mon_decimal_point": ".",
    "grouping": [3, 0],
    "mon_grouping": [3, 0],
    "frac_digits": 2,
    "int_frac_digits": 2,
}


class IdleShell:
    def write(self, s: str, tags: object = ()) -> int:
        wire.screen.write(s)
        return len(s)


class Library:
    """`ctypes.windll`, each library in it and each function in those. Every call succeeds."""

    def __getattr__(self, name: str) -> Library:
        if name.startswith("_"):
            raise AttributeError(name)
        return self

    def __call__(self, *arguments: object) -> int:
        return 1


def skipping_screen_commands(real: Callable[..., object], done: object) -> Callable[..., object]:
    def run(*arguments: object, **named: object) -> object:
        command = arguments[0] if arguments else None
        line = " ".join(map(str, command)) if isinstance(command, list) else str(command)
        if not line or line.lower().replace(">", " ").split(" ")[0] in SCREEN_COMMANDS:
            return done
        wire.flush()
        return real(*arguments, **named)

    return run


def furnish() -> None:
    """The part that is cheap enough to give every program."""
    os.environ.update(dict.fromkeys(("USER", "USERNAME", "LOGNAME"), LOGIN))
    vars(os).update(getlogin=lambda: LOGIN, system=skipping_screen_commands(os.system, 0))
    if not keyboard.PYTHON_2:
        setattr(wire.screen, "shell", IdleShell())


def quieten_subprocess() -> None:
    import subprocess

    names = vars(subprocess)
    for name in ("call", "check_call"):
        names[name] = skipping_screen_commands(names[name], 0)
    if "run" in names:
        names["run"] = skipping_screen_commands(names["run"], subprocess.CompletedProcess("", 0))


def hear_passwords() -> None:
    import getpass

    def ask(prompt: str = "Password: ", stream: object = None) -> str:
        return keyboard.read_line(prompt)

    vars(getpass).update(getpass=ask)


def accept_locales() -> None:
    """Any real locale is accepted, and writes numbers as the exercises do."""
    import locale

    def setlocale(category: int, locale: object = None) -> str:
        name = str(locale[0] if isinstance(locale, tuple) else locale or "C")
        if name.lower().replace("-", "_").split(".")[0].split("_")[0] not in names["locale_alias"]:
            raise names["Error"]("unsupported locale setting")
        if locale not in (None, "C"):
            layout = [key for key, value in names["localeconv"]().items() if value in (127, 255)]
            names["_override_localeconv"].update(
                {key: int("space" not in key) for key in layout}, **AMERICAN_MONEY
            )
        return name

    names = vars(locale)
    names["setlocale"] = setlocale


def give_windll() -> None:
    import ctypes

    vars(ctypes).update(windll=Library())


def keep_windows_shut() -> None:
    """With no DISPLAY Linux opens none, but macOS and Windows would."""
    import _tkinter

    def create(*arguments: object) -> None:
        raise _tkinter.TclError("no display")

    vars(_tkinter).update(create=create)


def keep_browser_shut() -> None:
    import webbrowser

    vars(webbrowser).update(open=lambda url, new=0, autoraise=True: True)


def stand_in(name: str) -> None:
    if name == "msvcrt":
        # These two take the presence of msvcrt to mean Windows.
        __import__("subprocess")
        __import__("getpass")
    __import__("harness.stand_ins." + name)
    sys.modules[name] = sys.modules["harness.stand_ins." + name]


def give_ipython() -> None:
    from harness.stand_ins import ipython

    package = type(sys)("IPython")
    vars(package).update(display=ipython, __path__=[])
    sys.modules.update({"IPython": package, "IPython.display": ipython})


# Each is slow to set up, so it is only done for a program that holds one of the words.
waiting: list[tuple[str, Callable[[], object]]] = [
    ("subprocess", quieten_subprocess),
    ("getpass", hear_passwords),
    ("locale", accept_locales),
    ("windll", give_windll),
    ("tkinter customtkinter turtle easygui", keep_windows_shut),
    ("webbrowser antigravity", keep_browser_shut),
    ("sleep", clock.keep_datetime_in_step),
    ("strptime", lambda: __import__("_strptime")),
    ("colorama", lambda: stand_in("colorama")),
    ("termcolor", lambda: stand_in("termcolor")),
    ("winsound", lambda: stand_in("winsound")),
    ("msvcrt", lambda: stand_in("msvcrt")),
    ("IPython", give_ipython),
]


def awaited_words() -> set[str]:
    return {word for words, _ in waiting for word in words.split()}


def furnish_for(words: set[str]) -> None:
    for entry in list(waiting):
        if words.intersection(entry[0].split()):
            waiting.remove(entry)
            try:
                entry[1]()
            except ImportError:
                continue  # The program will meet the same error, if it needs the module.
