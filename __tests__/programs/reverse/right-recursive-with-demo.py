def rev(s):
    if s == "":
        return s
    return rev(s[1:]) + s[0]

print(rev("1234abcd"))
print(rev("stressed"))
print(rev(input("text:")))
