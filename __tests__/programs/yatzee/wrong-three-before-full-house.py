rolls = int(input("Number of rolls: "))
answer = ""
for r in range(rolls):
    dice = sorted(input("Dice: ").split())
    c = [dice.count(x) for x in set(dice)]
    if 5 in c:
        answer += "yatzee "
    elif 4 in c:
        answer += "four "
    elif 3 in c:
        answer += "three "
    elif 3 in c and 2 in c:
        answer += "full-house "
    elif c.count(2) == 2:
        answer += "two-pairs "
    elif 2 in c:
        answer += "pair "
    elif dice == list("12345"):
        answer += "small-straight "
    elif dice == list("23456"):
        answer += "big-straight "
    else:
        answer += "none "
print(answer)
# expect: wrong-answer, usual-mistake
