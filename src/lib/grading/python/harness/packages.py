"""Python is started with -S: installed packages can double its start, and few runs need one."""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec


class InstalledPackages:
    """Asked last, for a module that nothing else has found."""

    def __init__(self) -> None:
        self.is_waiting = True

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        # The library itself tries modules of other systems, and Jython's `org`.
        is_of_library = name in sys.stdlib_module_names or name == "org"
        if not self.is_waiting or path is not None or is_of_library:
            return None
        self.is_waiting = False
        import site
        from importlib.machinery import PathFinder

        site.main()
        return PathFinder.find_spec(name)


def offer() -> None:
    if sys.flags.no_site:
        import site

        site.setquit()
        site.setcopyright()
        site.sethelper()
        sys.meta_path.append(InstalledPackages())
