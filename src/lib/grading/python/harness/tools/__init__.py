"""What only Python can tell the grader. Each tool is a module whose `main` takes and gives JSON."""

from __future__ import annotations

import json
import sys


def serve(name: str) -> None:
    module = "harness.tools." + name
    __import__(module)
    print(json.dumps(sys.modules[module].main(json.loads(sys.stdin.readline()))))
