def howmany(x):
    return len(list(filter(str.isalpha, x)))
print("For example Mississippi has", howmany("Mississippi"), "letters")
mine = input("Now you: ")
print("Yours has", howmany(mine))
exit(0)
