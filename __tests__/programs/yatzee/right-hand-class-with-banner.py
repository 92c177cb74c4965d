class Hand:
    def __init__(self, line):
        self.d = sorted(int(x) for x in line.split())
    def name(self):
        score = sum(self.d.count(x) for x in self.d)
        if self.d == [1,2,3,4,5]: return "small-straight"
        if self.d == [2,3,4,5,6]: return "big-straight"
        return {5:"none",7:"pair",9:"two-pairs",11:"three",13:"full-house",17:"four",25:"yatzee"}[score]

print("[.] [:] YATZEE [:] [.]")
for i in range(int(input("how many hands we doing? "))):
    h = Hand(input("type the five dice for hand %d: " % (i + 1)))
    print("with", h.d, "you got", h.name(), "gg")
