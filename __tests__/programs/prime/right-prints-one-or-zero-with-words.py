n = int(input())
print("PRIME" if n > 1 and all(n % d for d in range(2, n)) else "NOT PRIME")
print("A prime number is only divisible by 1 and itself")
