"""A student's program: what is done once for it, and what for each run."""

from __future__ import annotations
import __future__

import atexit
import os
import sys
import warnings

from harness import chance, clock, desktop, endings, keyboard, sources, wire
from harness.wire import grader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType

    from harness.wire import Load, Request

# Slow to import, and harmless to: each run finds those that its program names already loaded.
LIBRARIES = """argparse calendar collections copy csv dataclasses datetime decimal enum fractions
    functools logging numpy numpy.random pandas pathlib platform pprint scipy.stats secrets
    shutil statistics string sympy textwrap threading traceback typing""".split()
# Since Python 3.14 an annotation is not evaluated, so `list[int]` must not crash on 3.8.
LAZY_ANNOTATIONS: int = getattr(getattr(__future__, "annotations", None), "compiler_flag", 0)
LARGEST_PREPARED = 2**18
# IDLE, too, makes up for the depth of its own calls.
OWN_DEPTH = 30


class Program:
    def __init__(self, load: Load) -> None:
        self.load = load
        self.files = sources.decode(load["files"])
        self.name, self.source = self.files[0]
        self.own_modules = sources.own_modules(self.files)
        self.code: CodeType | None = None
        self.displaced: list[object] = []
        # Freed when memory runs out, so that there is room to say so.
        self.reserve = bytearray(2**18)

    def prepare(self, folder: str) -> None:
        """All that the runs can share."""
        keyboard.connect()
        clock.skip_pauses(self.load["seconds"])
        chance.steer()
        desktop.furnish()
        words = sources.words_in_reach(self.files)
        for library in LIBRARIES:
            if library.split(".")[0] in words:
                try:
                    __import__(library)
                except Exception:
                    continue  # The program will meet the same error, if it needs the library.
        desktop.furnish_for(words)
        self.move_in(folder)
        warnings.simplefilter("ignore", SyntaxWarning)
        sys.setrecursionlimit(sys.getrecursionlimit() + OWN_DEPTH)
        sys.dont_write_bytecode = True
        try:
            self.code = self.compile(self.source) if len(self.source) < LARGEST_PREPARED else None
        except Exception:
            self.code = None  # Each run will try again, and report it.

    def compile(self, source: str | bytes) -> CodeType:
        code: CodeType = compile(source, self.name, "exec", LAZY_ANNOTATIONS, True)
        return code

    def run(self, request: Request) -> None:
        """Changes this process for good."""
        text = request["source"]
        if text is not None:
            desktop.furnish_for(sources.words_of(text))
            text = text.lstrip(b"\xef\xbb\xbf".decode("utf-8"))
        os.chdir(self.folder)
        self.put_own_modules_first()
        main = vars(sys.modules["__main__"])
        chance.begin(request["seed"], request["draws"])
        try:
            if text is None:
                exec(self.code or self.compile(self.source), main)
            else:
                exec(self.compile(text.encode("utf-8") if keyboard.PYTHON_2 else text), main)
            if "threading" in sys.modules:
                vars(sys.modules["threading"])["_shutdown"]()
            atexit._run_exitfuncs()
        except SystemExit as leaving:
            if leaving.code is not None and not isinstance(leaving.code, int):
                wire.screen.write("%s\n" % (leaving.code,))
        except BaseException as error:
            if isinstance(error, MemoryError):
                del self.reserve
                main.clear()
            endings.tell_crash(error)
        if grader.draws:
            grader.tell("alive")
        wire.flush()

    def move_in(self, folder: str) -> None:
        """Makes this look like `python NAME`, run in `folder`."""
        self.folder = folder
        os.environ.update(dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR"), folder))
        sys.argv = [self.name]
        endings.own_files[self.name] = self.name
        for name, _ in self.files:
            endings.own_files[os.path.join(folder, *name.split("/"))] = name
        main = type(sys)("__main__")
        vars(main).update(__file__=os.path.join(folder, self.name), __builtins__=keyboard.builtins)
        # Python 2 empties a module that nothing holds.
        self.displaced.append(sys.modules["__main__"])
        sys.modules["__main__"] = main

    def put_own_modules_first(self) -> None:
        sys.path[0] = self.folder
        for name in self.own_modules:
            if name in sys.modules:
                hidden = [loaded for loaded in sys.modules if loaded.split(".")[0] == name]
                self.displaced += [sys.modules.pop(loaded) for loaded in hidden]
