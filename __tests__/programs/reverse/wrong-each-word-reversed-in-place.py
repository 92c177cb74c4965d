print("*** ESREVER ***")
print("type anything, a word or a whole sentance")
stuff = input("> ")
out = []
for w in stuff.split(" "):
    out.append(w[::-1])
print(stuff, "backwards is", " ".join(out))
# expect: wrong-answer, usual-mistake
