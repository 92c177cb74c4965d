suffix = 'ay'
entry = input('Enter a word: ')
if entry != '' and entry.isalpha():
    entry = entry.lower()
    print(entry[1:] + entry[0] + suffix)
else:
    print('Sorry, that is not a word.')
