"""What can be told from a program's files without running them. The main file is the first."""

from __future__ import annotations

import io

from harness import ALWAYS_LOADED
from harness.keyboard import PYTHON_2

TYPE_CHECKING = False
if TYPE_CHECKING:
    from harness.wire import Request

# Turns each byte that cannot be in an ASCII name into a space.
SPACED = bytes(bytearray(c if c == 95 or bytearray([c]).isalnum() else 32 for c in range(256)))
BYTE_ORDER_MARK = b"\xef\xbb\xbf".decode("utf-8")


def native(text: str) -> str:
    """Python 2's strings are bytes."""
    return str(text.encode("utf-8")) if PYTHON_2 else text


def as_text(source: str | bytes) -> str:
    return source.decode("utf-8", "replace") if isinstance(source, bytes) else source


def read(name: str) -> bytes:
    with io.FileIO(native(name)) as file:
        return file.readall()


def main_source(request: Request) -> str | bytes:
    text = request["source"]
    return read(request["names"][0]) if text is None else native(text.lstrip(BYTE_ORDER_MARK))


def words_of(source: str) -> set[str]:
    return set(source.encode("utf-8", "replace").translate(SPACED).decode("ascii").split())


def module_name(file: str) -> str:
    return file.split("/")[0] if "/" in file else file[: -len(".py")]


def own_modules(names: list[str]) -> set[str]:
    """The names that an import finds here first, though the harness has loaded such a library."""
    importable = [name for name in names if name.endswith("/__init__.py" if "/" in name else ".py")]
    return set(map(module_name, importable)) - ALWAYS_LOADED
