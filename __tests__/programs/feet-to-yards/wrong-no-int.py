feet = input("Feet: ")
print(feet / 3, "yards")
# expect: crash, input-is-text
