from collections import Counter
def solve(d):
    c = sorted(Counter(d).values(), reverse=True)
    if c[0] == 5: return 'yatzee'
    if c[0] == 4: return 'four'
    if c[0] == 3: return 'full-house' if c[1] == 2 else 'three'
    if c[0] == 2: return 'two-pairs' if c[1] == 2 else 'pair'
    if 6 not in d: return 'small-straight'
    if max(d) == 6: return 'big-straight'
    return 'none'
if __name__ == '__main__':
    t = int(input())
    print(*[solve(list(map(int, input().split()))) for _ in range(t)])
# expect: wrong-answer, usual-mistake
