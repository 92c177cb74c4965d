class Stats:
    def __init__(self, v):
        self.v = sorted(v)
    def mean(self):
        return round(sum(self.v) / len(self.v), 3)
    def median(self):
        h = len(self.v) // 2
        return (self.v[h] + self.v[~h]) / 2
    def mode(self):
        return max(self.v, key=self.v.count)

s = Stats(list(map(float, input("NUMBERS (SPACES): ").split())))
print("%-12s%-12s%-12s" % ("MEAN", "MEDIAN", "MODE"))
print("-" * 36)
print("%-11s %-11s %-11s" % (s.mean(), s.median(), s.mode()))
