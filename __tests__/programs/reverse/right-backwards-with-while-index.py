def reverse(text):
    out = ""
    i = len(text) - 1
    while i >= 0:
        out += text[i]
        i -= 1
    return out

s = input("Enter a string: ")
print("Original string:", s)
print("Reversed string:", reverse(s))
