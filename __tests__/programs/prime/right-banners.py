print("+---------------------+")
print("| PRIME or NOT PRIME? |")
print("+---------------------+")
input("Press Enter to start...")
n = int(input("Number: "))
factors = [d for d in range(1, n + 1) if n % d == 0]
print("Factors:", factors)
print("PRIME" if len(factors) == 2 else "NOT PRIME")
print("+-- Prime tester by student 7 --+")
