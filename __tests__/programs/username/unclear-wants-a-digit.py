users = ["ant1", "bee2", "cat3", "dog4", "eel5", "fox6", "gnu7", "hen8", "ibis9", "jay10"]
n = input("Username: ")
if not 4 <= len(n) <= 20:
    print("Wrong length")
elif not any(c.isdigit() for c in n):
    print("It must have a digit")
elif n.lower() in users:
    print("Taken")
else:
    print("Accepted")
