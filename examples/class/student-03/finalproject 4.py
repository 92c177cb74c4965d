print("".join(reversed(input("Say something: "))))
