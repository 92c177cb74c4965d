def clean(values):
    out = [values[0]]
    for i in range(1, len(values)):
        if values[i] != values[i - 1]:
            out.append(values[i])
    return out

values = input("List (comma separated): ").replace(" ", "").split(",")
print("Result: {}".format(" ".join(clean(values))))
# expect: input-unchanged, usual-mistake
