"""A run's own copy of its program."""

from __future__ import annotations

import itertools
import os
import stat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from harness.wire import Limits

# Whatever a run writes gets a later time than this.
LONG_AGO = 10**9
DEEPEST = 8


class Copy:
    def __init__(self, folder: str, files: list[tuple[str, bytes]]) -> None:
        self.folder, self.files = folder, files
        self.folders = {folder}
        for name, content in files:
            path = os.path.join(folder, *name.split("/"))
            self.make_folder(os.path.dirname(path))
            with open(path, "wb") as file:
                file.write(content)
            os.utime(path, (LONG_AGO, LONG_AGO))
        self.before = self.look()

    def make_folder(self, path: str) -> None:
        if not os.path.isdir(path):
            self.make_folder(os.path.dirname(path))
            os.mkdir(path)
            self.folders.add(path)

    def look(self) -> dict[str, object]:
        """It does not go into new folders, which may be of any depth."""
        seen: dict[str, object] = {self.folder: os.lstat(self.folder).st_mode}
        for folder in self.folders:
            for name in os.listdir(folder):
                path = os.path.join(folder, name)
                facts = os.lstat(path)
                is_folder = stat.S_ISDIR(facts.st_mode)
                seen[path] = (facts.st_mode, is_folder or (facts.st_mtime, facts.st_size))
        return seen

    def is_changed(self) -> bool:
        try:
            return self.look() != self.before
        except OSError:
            return True

    def written(self, limits: Limits) -> list[tuple[str, str]]:
        """The texts of the files that are new or differ, as runners/written-files.ts gives them."""
        given = dict(self.files)
        changed = (file for file in self.files_in([]) if file[1] != given.get(file[0]))
        return [
            (name, content[: limits["keptSize"]].decode("utf-8", "replace").replace("\r\n", "\n"))
            for name, content in itertools.islice(changed, limits["keptFiles"])
        ]

    def files_in(self, parts: list[str]) -> Iterator[tuple[str, bytes]]:
        path = os.path.join(self.folder, *parts)
        try:
            mode = os.lstat(path).st_mode
            if stat.S_ISREG(mode):
                with open(path, "rb") as file:
                    yield "/".join(parts), file.read()
            elif stat.S_ISDIR(mode) and len(parts) < DEEPEST:
                for name in sorted(os.listdir(path)):
                    for found in self.files_in(parts + [name]):
                        yield found
        except EnvironmentError:
            return  # The program has locked it.
