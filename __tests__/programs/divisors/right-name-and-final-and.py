name = input("Name? ")
n = int(input("Hello " + name + ", what's your number? "))
text = ""
for i in range(1, n):
    if n % i == 0:
        text += str(i) + ", "
if text != "":
    text = text[:-2] + " and "
print("You can divide it by " + text + str(n) + ".")
