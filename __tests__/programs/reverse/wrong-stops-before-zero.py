s = input("Enter a string: ")
backwards = ""
for i in range(len(s) - 1, 0, -1):
    backwards += s[i]
print(s, "reversed is", backwards)
# expect: wrong-answer, usual-mistake
