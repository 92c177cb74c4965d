s = input("Enter a sting: ")

#method 1
print("Method 1:", s[::-1])

#method 2
r = ""
for c in s:
    r = c + r
print("Method 2:", r)

#method 3
print("Method 3:", "".join(reversed(s)))
