pyg = 'ay'
print("Type in word")
original = input()
if len(original) > 0 and original.isalpha():
    word = original.lower()
    first = word[0]
    print(first)
    new_word = word + first + pyg
    print(new_word)
    new_word = new_word[1:len(new_word)]
    print(new_word)
else:
    print('empty')
