"""A program that is tried again and again: run as a script, or loaded as a module and called."""

from __future__ import annotations

import ast
import builtins
import os
import sys

from harness import chance, endings, moments, program, sources, surroundings
from harness.tools.batch import returned
from harness.tools.batch.console import Console, Folder
from harness.tools.batch.definitions import DEFINITIONS, called_in, without_trials
from harness.tools.batch.steps import STEP, Counter, Overrun, add_steps
from harness.wire import grader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import TypedDict

    from harness.tools.batch.steps import Budget

    class Case(TypedDict, total=False):
        stdin: list[str | None]
        args: list[str]
        files: dict[str, str]
        call: str
        seed: int
        draws: list[int]


# For each statement at the top of a module, where an endless loop is only a trial.
LOADING_STEPS = 3_000_000
# A module that takes more than this to build its tables is loaded once for all the calls.
RELOADING_STEPS = 20_000
CALL = "<call>"
BUILT_IN = set(vars(builtins))
SHOWN_OF_OVERRUN = 2000


class Subject:
    def __init__(self, source: str | bytes, cases: list[Case], budget: Budget | None) -> None:
        self.name, self.budget, self.counter = sys.argv[0], budget, Counter()
        self.reserve = budget["reserve"] if budget else 0
        self.has_chance = "random" in sources.as_text(source)
        self.own_modules = sources.own_modules(list(dict.fromkeys(moments.own_files.values())))
        self.statements: list[CodeType] = []
        self.path = os.path.abspath(self.name)
        self.loaded: dict[str, object] | None = None
        self.unreadable: BaseException | None = None
        self.missing_module: BaseException | None = None
        surroundings.provide(surroundings.needs_of([source]))
        called = called_in([case.get("call", "") for case in cases])
        try:
            tree = ast.parse(source, self.name)
            parts = [[node] for node in without_trials(tree, called)] if called else [tree.body]
            self.statements = [self.compile(part, is_module=bool(called)) for part in parts]
        except (SyntaxError, ValueError) as error:
            self.unreadable = error

    def compile(self, body: list[ast.stmt], is_module: bool) -> CodeType:
        tree = ast.Module(body, [])
        is_timed = self.budget is None and (not is_module or isinstance(body[0], DEFINITIONS))
        if not is_timed:
            add_steps(tree)
        code: CodeType = compile(tree, self.name, "exec", program.LAZY_ANNOTATIONS, True)
        return code

    def attempt(self, case: Case) -> dict[str, object]:
        """A `Trial` of engine/batch.ts."""
        sys.argv = [self.name] + case.get("args", [])
        with Folder(case.get("files", {})) as folder:
            names = self.loaded or self.fresh_module("student" if "call" in case else "__main__")
            if "call" in case and not self.loaded:
                self.load(names)
            if self.has_chance:
                chance.begin(case.get("seed", 0), case.get("draws", []))
            with Console(case["stdin"], self.counter) as console:
                trial = self.run(case, names)
        draws = [{"size": size, "value": value} for size, value in grader.draws]
        del grader.draws[:]
        closing = console.take_output()[: SHOWN_OF_OVERRUN if self.counter.stopped else None]
        trial.update(turns=console.turns, closing=closing, files=folder.written)
        return dict(trial, draws=draws, steps=self.counter.taken, lines=sorted(self.counter.lines))

    def fresh_module(self, name: str) -> dict[str, object]:
        for own in self.own_modules:
            sys.modules.pop(own, None)
        sys.modules[name] = type(sys)(name)
        names = vars(sys.modules[name])
        names.update({STEP: self.counter.step, "__file__": self.path})
        return names

    def load(self, names: dict[str, object]) -> None:
        """A statement that fails, or asks for input, costs nothing and is not tried again."""
        with Console([], self.counter):
            for code in list(self.statements):
                self.counter.start(LOADING_STEPS)
                try:
                    exec(code, names)
                    self.loaded = names if self.counter.taken > RELOADING_STEPS else self.loaded
                except BaseException as error:
                    self.statements.remove(code)
                    if isinstance(error, ModuleNotFoundError):
                        self.missing_module = error

    def run(self, case: Case, names: dict[str, object]) -> dict[str, object]:
        each = self.budget["each"] if self.budget else float("inf")
        self.counter.start(each + self.reserve)
        trial: dict[str, object] = {"ending": {"kind": "done"}}
        try:
            if self.unreadable:
                raise self.unreadable.with_traceback(None)
            if "call" in case:
                trial["value"] = returned.described(evaluate(case["call"], names))
            else:
                exec(self.statements[0], names)
        except BaseException as error:
            if "call" in case or not isinstance(error, SystemExit):
                trial.update(self.failure(error, names))
            elif not isinstance(error.code, (int, type(None))):
                print(error.code)
        self.reserve = max(self.reserve - int(max(self.counter.taken - each, 0)), 0)
        return trial

    def failure(self, error: BaseException, names: dict[str, object]) -> dict[str, object]:
        lack = (self.missing_module if isinstance(error, NameError) else None) or error
        if isinstance(lack, ModuleNotFoundError):
            raise lack  # It ends the whole run, so that another Python may be tried.
        crash = endings.describe_crash(error)
        if isinstance(error, (Overrun, MemoryError)):
            kind = error.args[0] if isinstance(error, Overrun) else "memory"
            return {"ending": dict(crash, kind=kind, isRecursing=is_recursing(error))}
        classes = [kind.__name__ for kind in type(error).__mro__]
        return {
            "ending": dict(crash, kind="crash"),
            "classes": classes,
            "defined": [] if "place" in crash else defined_in(names),
        }


def evaluate(call: str, module: dict[str, object]) -> object:
    # A variable of the student's called `list` must not spoil the teacher's call.
    names = {name: one for name, one in module.items() if callable(one) or name not in BUILT_IN}
    if "\n" not in call and ";" not in call:
        return eval(compile(call, CALL, "eval"), names)
    tree = ast.parse(call, CALL)
    last = tree.body[-1]
    if not isinstance(last, ast.Expr):
        raise SyntaxError("a call must end in an expression")
    if len(tree.body) > 1:
        exec(compile(ast.Module(tree.body[:-1], []), CALL, "exec"), names)
    return eval(compile(ast.Expression(last.value), CALL, "eval"), names)


def is_recursing(error: BaseException) -> bool:
    codes = []
    trace = error.__traceback__
    while trace:
        codes.append(trace.tb_frame.f_code)
        trace = trace.tb_next
    return len(codes) - len(set(codes)) > endings.DEEP_RECURSION


def defined_in(names: dict[str, object]) -> list[str]:
    """Its functions, classes and methods."""
    own = {name: value for name, value in names.items() if callable(value) and name != STEP}
    classes = [value for value in own.values() if isinstance(value, type)]
    return list(own) + [name for kind in classes for name in vars(kind)]
