original = raw_input("Enter a word:")
if len(original) > 0 and original.isalpha():
    print original[1:] + original[0] + "ay"
else:
    print "empty"
