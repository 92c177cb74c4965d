from random import randrange
n = [w[0].upper() + w[1:].lower() for w in input("full name (first middle last): ").split()]
print(n)
bd = input("bday MM/DD/YY: ").strip()
x = bd.split("/")
if (int(x[0]), int(x[1])) == (2, 29): x[1] = "28"
last = n.pop()
rows = ["Washington Driver License", "DL: %07d" % randrange(10**7), "LN: " + last, "FN: " + " ".join(n), "DOB: " + bd, "EXP: " + x[0] + "/" + x[1] + "/21"]
pic = ["       ", "  ,,,  ", " (o o) ", "  \\-/  ", "  /|\\  ", "       "]
print("+" + "-" * 45 + "+")
for i in range(6):
    print("| " + rows[i].ljust(37) + pic[i] + "|")
print("+" + "-" * 45 + "+")
