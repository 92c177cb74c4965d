alphabet = "abcdefghijklmnopqrstuvwxyz"

def count_letters(text):
    text.lower()
    total = 0
    for c in text:
        if c in alphabet:
            total += 1
    return total

t = input("Enter a word: ")
print(t, "has", count_letters(t), "letters")
# expect: wrong-answer, result-not-kept
