def rev(s):
    if s == "":
        return s
    return rev(s[1:]) + s[0]

count = 0
while True:
    line = input("Text to reverse (leave blank to stop): ")
    if line == "":
        break
    count += 1
    print("#%d: %s" % (count, rev(line)))
print("You reversed", count, "things")
