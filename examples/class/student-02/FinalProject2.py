word = input("Word? ").lower()
while not word.isalpha():
    word = input("Letters only. Word? ").lower()
print(word[1:] + word[0] + "ay")
