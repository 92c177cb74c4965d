print("Please to enter one english word")
s = input()
if len(s) == 0 or s.isdigit():
    print("Invalid, this is not word")
else:
    s = s.lower()
    print("The translate is: {}{}ay".format(s[1:], s[0]))
# expect: answers-refused
