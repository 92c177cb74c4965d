line = input("Enter values seperated by commas: ")
output = ""
for value in line.split(","):
    value = value.strip()
    if value not in output:
        output += value + " "
print("No duplicates: " + output)
# expect: wrong-answer, usual-mistake
