"""A run's own copy of its program."""

from __future__ import annotations

import os
import stat

# Whatever a run writes gets a later time than this.
LONG_AGO = 10**9


class Copy:
    def __init__(self, folder: str, files: list[tuple[str, bytes]]) -> None:
        self.folder = folder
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

    def changes(self) -> list[str]:
        try:
            after = self.look()
        except OSError:
            after = {}
        paths = set(self.before) | set(after)
        changed = [path for path in paths if self.before.get(path) != after.get(path)]
        return sorted(os.path.relpath(path, self.folder).replace(os.sep, "/") for path in changed)
