print(sorted(set(map(int, open(0).read().split()))))
