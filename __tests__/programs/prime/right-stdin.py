import sys
for line in sys.stdin:
    n = int(line)
    print("Is", n, "prime?", "No" if n < 2 or any(n % d == 0 for d in range(2, n)) else "Yes")
