print("Enter values with spaces in between")
vals = input().split()
result = ""
for v in vals:
    if v not in result:
        result = result + v + " "
print("Uniqe values: " + result)
# expect: wrong-answer, usual-mistake
