import sys
sys.stdout.write("String: ")
sys.stdout.flush()
line = sys.stdin.readline().rstrip("\n")
for i in range(len(line) - 1, -1, -1):
    sys.stdout.write(line[i])
