import sys

with open(sys.argv[1]) as source, open(sys.argv[2], "w") as target:
    for number, line in enumerate(source, 1):
        target.write(f"{number}: {line}")
