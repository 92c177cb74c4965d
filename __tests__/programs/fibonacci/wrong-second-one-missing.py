first = 0
second = 1
count = 1
while count <= 15:
    nxt = first + second
    print("term " + str(count) + " = " + str(nxt))
    first = second
    second = nxt
    count += 1
# expect: wrong-answer, first-terms-missing
