print("** Backwards Machine **")
phrase = input("Type anything: ")
result = []
for word in phrase.split(" "):
    result.append(word[::-1])
print("Result: " + " ".join(result))
# expect: wrong-answer, usual-mistake
