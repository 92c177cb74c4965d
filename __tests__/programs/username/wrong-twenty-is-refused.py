current = ["Admin","rocket","zebra12","gamerx","cupcake","ninja7","llama","turbo","waffles","cactus"]
print("Enter new user name")
new = input()
if new.lower() in [c.lower() for c in current]:
    print("Sorry is already taken")
elif len(new) in range(4, 20):
    print("Username accepted!")
elif len(new) < 4:
    print("Username is too short")
else:
    print("Username is too long")
# expect: name-refused
