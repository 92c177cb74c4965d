print("say something")
text = input()
i = len(text) - 1
new = ""
while i >= 0:
    new += text[i]
    print(i, new)
    i -= 1
print("done!! ->", new)
