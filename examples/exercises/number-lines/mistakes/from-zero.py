"""enumerate() counts from 0 unless you give it a start: enumerate(lines, 1)"""

import sys

with open(sys.argv[1]) as source, open(sys.argv[2], "w") as target:
    for number, line in enumerate(source):
        target.write(f"{number}: {line}")
