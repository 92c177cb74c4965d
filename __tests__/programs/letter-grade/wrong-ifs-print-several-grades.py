s = int(input("Enter your score: "))
if s >= 90: print("You got A")
if s >= 80: print("You got B")
if s >= 70: print("You got C")
if s >= 60: print("You got D")
else: print("You got F")
# expect: answers-disagree
