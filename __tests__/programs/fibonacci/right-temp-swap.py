old = 0
new = 1
count = 0
while count < 15:
    print(new)
    temp = new
    new = new + old
    old = temp
    count = count + 1
print("Done! Thats 15 of them.")
