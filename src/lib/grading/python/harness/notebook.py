"""Runs a notebook's cells as Jupyter does. They come as one text, with a heading above each."""

from __future__ import annotations

import _ast as ast  # Far quicker to import than `ast`.
import re
import sys

from harness import endings, screen, sources, wire
from harness.stand_ins import ipython
from harness.wire import grader

# See core/notebook.ts.
HEADING = re.compile(r"^# Notebook cell \d+$", re.MULTILINE)


class Cell:
    def __init__(self, text: str, lines_above: int) -> None:
        self.text, self.lines_above = text, lines_above
        self.asked = self.printed = self.uses_input = False
        self.crash: dict[str, object] | None = None
        self.missing_name: str | None = None

    def run(self, file: str, names: dict[str, object], flags: int) -> None:
        text = "\n" * self.lines_above + self.text
        tree = compile(text, file, "exec", flags | ast.PyCF_ONLY_AST, True)
        last = tree.body[-1] if tree.body else None
        is_shown = isinstance(last, ast.Expr) and not self.text.rstrip().endswith(";")
        if is_shown:
            tree.body.pop()
        exec(compile(tree, file, "exec", flags, True), names)
        if is_shown and last:
            exec(compile(ast.Interactive([last]), file, "single", flags, True), names)


def is_notebook(source: str | bytes) -> bool:
    text = sources.as_text(source)
    return "# Notebook" in text and HEADING.search(text) is not None


def cells_of(text: str) -> list[Cell]:
    starts = [0] + [heading.start() for heading in HEADING.finditer(text)] + [len(text)]
    return [Cell(text[a:b], text.count("\n", 0, a)) for a, b in zip(starts, starts[1:]) if a < b]


def run(source: str | bytes, file: str, flags: int) -> dict[str, object] | None:
    """Gives the crash that spoils the run, if there is one."""
    names = vars(sys.modules["__main__"])
    vars(sys.modules[len.__module__]).update(display=ipython.display)
    cells = cells_of(sources.as_text(source))
    from_input: set[str] = set()
    for cell in cells:
        turns, output, before = grader.turns, screen.room_left(), dict(names)
        try:
            cell.run(file, names, flags)
        except (EOFError, MemoryError):
            raise
        except Exception as error:
            cell.crash = endings.describe_crash(error)
            cell.missing_name = getattr(error, "name", None) if type(error) is NameError else None
        cell.asked, cell.printed = grader.turns > turns, screen.room_left() != output
        cell.uses_input = cell.asked or bool(from_input & sources.words_of(cell.text))
        if cell.uses_input:
            from_input.update(name for name in names if names[name] is not before.get(name, cell))
    fault = cause_of(cell_at_fault(cells), cells)
    for cell in cells:
        if cell.crash and cell is not fault:
            wire.errors.write("%(error)s: %(message)s\n" % cell.crash)
    return fault.crash if fault else None


def cell_at_fault(cells: list[Cell]) -> Cell | None:
    """Any other cell that raises is scratch work, since the notebook answers without it."""
    if not any(cell.asked for cell in cells):
        # With no input to follow, the longest cell that does anything is taken for the answer.
        active = [cell for cell in cells if cell.crash or cell.printed]
        longest = max(active, key=lambda cell: len(cell.text)) if active else None
        return longest if longest and longest.crash else None
    for cell in cells[[cell.asked for cell in cells].index(True) :]:
        is_redone = any(later.asked and not later.crash for later in cells[cells.index(cell) + 1 :])
        if cell.crash and cell.uses_input and not is_redone:
            return cell
    if any(cell.uses_input and cell.printed for cell in cells):
        return None
    return next((cell for cell in cells if cell.crash), None)


def cause_of(fault: Cell | None, cells: list[Cell]) -> Cell | None:
    """A name may be missing because the cell that sets it has crashed."""
    for cell in cells[: cells.index(fault)] if fault else []:
        if fault and cell.crash and fault.missing_name in sources.words_of(cell.text):
            return cell
    return fault
