"""What surrounds a student's program, on the machine's Python and on the embedded one.

It never learns a right answer, so a program gains nothing by prying into it. With its annotations
stripped it must run on Python 2.7: no f-strings, `nonlocal` or keyword-only parameters.
"""

import sys

# A file beside a program cannot take the place of these. Where IDLE runs, `math` is built in.
ALWAYS_LOADED = set(sys.builtin_module_names).union(
    "abc codecs encodings io math os site stat time".split()
)
