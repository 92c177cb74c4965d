print("Enter number of test cases")
N = int(input())
res = ""
for q in range(N):
    dice = sorted(map(int, input().split()))
    c = [dice.count(f) for f in range(1, 6)]
    if dice == [1,2,3,4,5]: r = "small-straight"
    elif dice == [2,3,4,5,6]: r = "big-straight"
    elif 5 in c: r = "yatzee"
    elif 4 in c: r = "four"
    elif 3 in c: r = "full-house" if 2 in c else "three"
    elif c.count(2) == 2: r = "two-pairs"
    elif 2 in c: r = "pair"
    else: r = "none"
    res += r + " "
print("answer:\n" + res)
# expect: wrong-answer
