"""the smaller number may itself be the factor, and the loop stops before it"""

first = int(input("First number: "))
second = int(input("Second number: "))
factors = [n for n in range(1, min(first, second)) if first % n == second % n == 0]
print(max(factors))
