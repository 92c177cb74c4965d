abc = "abcdefghijklmnopqrstuvxyz"
print("<<< LETTER COUNTER >>>")
words = input("Enter your text here : ")
n = 0
for i in words.lower():
    if i in abc:
        n += 1
print("There is", n, "letters in", words)
# expect: wrong-answer
