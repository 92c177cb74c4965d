n = int(input())
answer = []
while n:
    n -= 1
    cnt = [0] * 6
    for v in input().split():
        cnt[int(v) - 1] += 1
    print(cnt)
    if 5 in cnt: answer.append("yacht")
    elif 4 in cnt: answer.append("four")
    elif 3 in cnt and 2 in cnt: answer.append("full-house")
    elif 3 in cnt: answer.append("three")
    elif cnt.count(2) == 2: answer.append("two-pairs")
    elif 2 in cnt: answer.append("pair")
    elif cnt[5] == 0: answer.append("small-straight")
    elif cnt[0] == 0: answer.append("big-straight")
    else: answer.append("none")
print(' '.join(answer))
