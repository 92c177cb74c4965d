s = input("Sentence: ")
print("Here you go:", " ".join(s.split()[::-1]))
# expect: input-unchanged
