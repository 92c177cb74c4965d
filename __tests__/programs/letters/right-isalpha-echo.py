sentence = input("Type a sentence: ")
count = 0
for c in sentence:
    if c.isalpha():
        count += 1
print('There are', count, 'letters in "' + sentence + '"')
