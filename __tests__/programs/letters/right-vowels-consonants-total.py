words = input("Enter text: ")
vowels = 0
others = 0
for c in words:
    if c.lower() in "aeiou":
        vowels += 1
    elif c.isalpha():
        others += 1
print(f"I found {vowels} vowels and {others} consonants")
print(f"Number of letters = {vowels + others}")
