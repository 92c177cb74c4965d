"""`IPython.display`, as far as it shows text."""

from __future__ import annotations


class Markdown:
    def __init__(self, data: object = None) -> None:
        self.data = data


class HTML(Markdown):
    pass


def display(*objects: object, **options: object) -> None:
    for shown in objects:
        print(shown.data if isinstance(shown, Markdown) else repr(shown))


def clear_output(wait: bool = False) -> None:
    """What was shown stays, as it does after `cls`."""
