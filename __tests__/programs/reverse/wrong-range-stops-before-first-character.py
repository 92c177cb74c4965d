# Reverse a string

word = input("Enter some text: ")
backwards = ""

for i in range(len(word) - 1, 0, -1):
    backwards = backwards + word[i]

print("You entered:", word)
print("Backwards that is:", backwards)
# expect: wrong-answer, usual-mistake
