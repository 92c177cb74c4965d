s = input("type somthing and ill count it ")
c = 0
for ch in s:
    if ch.isalpha():
        c += 1
print("wow ok so '" + s + "' has a grand total of " + str(c) + " letters in it, the alphabet only has 26 btw")
