# prints your sentance backwards
# without using [::-1]

sentence = input("Type a sentance and I will flip it: ")
print("Here you go...")
for i in range(len(sentence) - 1, -1, -1):
    print(sentence[i], end="")
print()
print("Pretty cool right?")
