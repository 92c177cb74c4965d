s = input("Text: ")
print("Reversed:", "".join(s[i] for i in range(len(s) - 1, 0, -1)))
# expect: wrong-answer, usual-mistake
