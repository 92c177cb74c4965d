s = input("Input a string: ")
d = l = 0
for ch in s:
    if ch.isdigit():
        d = d + 1
    elif ch.isalpha():
        l = l + 1
print("Digits", d)
print("Letters", l)
