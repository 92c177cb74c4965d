print("+--------------+")
print("| MAGIC MIRROR |")
print("+--------------+")
while True:
    t = input("Speak to the mirror (q to leave) ")
    if t == "q":
        break
    b = t[::-1]
    print('You said "' + t + '" but the mirror whispers "' + b + '" back at you... spooky')
    if b == t:
        print("woah its a palindrome")
    else:
        print("(not a palindrome btw)")
