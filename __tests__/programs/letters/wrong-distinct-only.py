text = input("Text: ")
found = {c for c in text.lower() if c.isalpha()}
print(f"'{text}' contains {len(found)} letters.")
# expect: wrong-answer, usual-mistake
