"""it follows the playground rule for vowels and groups of consonants, but here only the
first letter moves, whatever it is
"""

word = input("Enter a word: ").lower()
if word.isalpha():
    cut = 0
    while cut < len(word) and word[cut] not in "aeiou":
        cut += 1
    print(word[cut:] + word[:cut] + ("ay" if cut > 0 else "way"))
else:
    print("That is not a word.")
