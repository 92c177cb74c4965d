"""other copies of the first letter are lost too, as they are with replace(): use word[1:]"""

word = input("Enter a word: ").lower()
if word.isalpha():
    print(word.replace(word[0], "") + word[0] + "ay")
else:
    print("That is not a word.")
