numbers = [1, 1, 2, 3, 3, 4]
kept = [numbers[0]]
for n in numbers:
    if n != kept[-1]:
        kept.append(n)
print("Before:", numbers)
print("After:", kept)
# expect: input-unchanged, usual-mistake
