# Number of Letters

text = input("Enter a word or sentence: ")
count = 0
for ch in text:
    if ch.isalpha():
        count += 1

print('There are', count, 'letters in "' + text + '"')
