n = int(input())
answers = []
for t in range(n):
    d = input().split()
    d.sort()
    # count how many pairs of dice match eachother
    m = 0
    for i in range(5):
        for j in range(i + 1, 5):
            if d[i] == d[j]:
                m += 1
    if m == 10: answers.append('yacht')
    if m == 6: answers.append('four')
    if m == 4: answers.append('full-house')
    if m == 3: answers.append('three')
    if m == 2: answers.append('two-pairs')
    if m == 1: answers.append('pair')
    if m == 0:
        if ''.join(d) == '12345': answers.append('small-straight')
        elif ''.join(d) == '23456': answers.append('big-straight')
        else: answers.append('none')
print(answers)
