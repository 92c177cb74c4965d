first = 1
second = 1
seq = [first, second]
print("Starting with 1 and 1")
for count in range(13):
    third = first + second
    print(first, "+", second, "=", third)
    seq.append(third)
    first = second
    second = third
print("All together: " + ", ".join(str(s) for s in seq))
