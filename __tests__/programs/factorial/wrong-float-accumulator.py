num = float(input("Number to be factorialed: "))
if num < 0:
    print("Undefined!")
else:
    answer = 1.0
    while num > 1:
        answer = answer * num
        num -= 1
    print("Your anwser: %d" % answer)
# expect: wrong-answer, usual-mistake
