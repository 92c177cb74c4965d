print("Number?")
a = int(input())
small = [2, 3, 5, 7, 11, 13]
if a in small:
    print("Prime :D")
elif a < 2:
    print("Not prime :(")
elif a%2==0 or a%3==0 or a%5==0 or a%7==0 or a%11==0 or a%13==0:
    print("Not prime :(")
else:
    print("Prime :D")
# expect: wrong-answer
