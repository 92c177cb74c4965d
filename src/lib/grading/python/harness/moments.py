"""Where a program is in its own files, and what its own variables hold there."""

from __future__ import annotations

import sys

from harness import values

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType

MOST_VARIABLES = 30

# By each name that a traceback may give them.
own_files: dict[str, str] = {}


def is_own(frame: FrameType) -> bool:
    return frame.f_code.co_filename in own_files


def own_frames(frame: FrameType | None) -> list[FrameType]:
    """The innermost first."""
    frames = []
    while frame:
        if is_own(frame):
            frames.append(frame)
        frame = frame.f_back
    return frames


def innermost_own(frame: FrameType | None) -> FrameType | None:
    while frame and not is_own(frame):
        frame = frame.f_back
    return frame


def moment_at(frame: FrameType, line: int | None) -> dict[str, object]:
    place = {"file": own_files[frame.f_code.co_filename], "line": line or 0}
    try:
        return {"place": place, "variables": variables_of(frame)}
    except Exception:
        return {"place": place}  # Memory has run out, or a value has no text.


def variables_of(frame: FrameType) -> list[dict[str, str]]:
    """Those of a function, then the globals that it names."""
    inner, outer = frame.f_locals, frame.f_globals
    found = [] if inner is outer else list(inner.items())
    used = set(frame.f_code.co_names).difference(dict(found))
    found += [(name, value) for name, value in outer.items() if name in used]
    data = [(name, value) for name, value in found if is_data(name, value)]
    return [{"name": name, "value": values.shown(value)} for name, value in data[:MOST_VARIABLES]]


def is_data(name: str, value: object) -> bool:
    # A comprehension keeps its iterator in `.0`.
    if name.startswith(("__", ".")) or type(value) is type(sys):
        return False
    return not callable(value) or values.is_method_of_data(value)
