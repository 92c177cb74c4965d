a = [1, 1, 2, 3]
def u(x):
    list(set(x))
print(u(a))
# expect: prints-none, missing-return
