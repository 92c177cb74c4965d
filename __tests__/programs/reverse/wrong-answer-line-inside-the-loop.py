w = input("Word: ")
r = ""
for ch in w:
    r = ch + r
    print("Reversed word:", r)
# expect: answers-disagree, inside-the-loop
