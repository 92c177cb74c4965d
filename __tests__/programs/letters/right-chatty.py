sentence = input("Tell me anything: ")
letters = digits = 0
for ch in sentence:
    if ch.isalpha():
        letters += 1
    elif ch.isdigit():
        digits += 1
print('"' + sentence + '" has', letters, "letters and", digits, "digits.")
