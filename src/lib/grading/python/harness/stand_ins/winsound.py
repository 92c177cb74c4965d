"""Sounds, on Windows. None is heard."""

from __future__ import annotations

SND_SYNC, SND_ASYNC, SND_NODEFAULT, SND_MEMORY, SND_LOOP = 0, 1, 2, 4, 8
SND_NOSTOP, SND_PURGE, SND_NOWAIT, SND_ALIAS, SND_FILENAME = 16, 64, 8192, 65536, 131072
MB_OK, MB_ICONHAND, MB_ICONQUESTION, MB_ICONEXCLAMATION, MB_ICONASTERISK = 0, 16, 32, 48, 64


def Beep(frequency: int, duration: int) -> None:
    if not isinstance(frequency, int) or not isinstance(duration, int):
        raise TypeError("an integer is required")
    if not 37 <= frequency <= 32767:
        raise ValueError("frequency must be in 37 thru 32767")


def MessageBeep(type: int = MB_OK) -> None:
    pass


def PlaySound(sound: object, flags: int) -> None:
    pass
