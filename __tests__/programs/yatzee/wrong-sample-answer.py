for i in range(int(input())):
    input()
print("pair full-house small-straight")
# expect: wrong-answer, same-every-time
