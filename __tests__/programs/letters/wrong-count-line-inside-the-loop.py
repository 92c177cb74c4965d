w = input("Word: ")
c = 0
for ch in w:
    if ch.isalpha():
        c += 1
    print("The word has", c, "letters")
# expect: answers-disagree, inside-the-loop
