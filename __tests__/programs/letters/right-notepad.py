word = input("Your word, s’il vous plaît: ")
count = 0
for letter in word.lower():
    if letter in "abcdefghijklmnopqrstuvwxyz":
        count = count + 1
print("Voilà:", count)
