fib = [1, 1]
while len(fib) < 15:
    fib.append(fib[-1] + fib[-2])
    print(fib)
print("FINAL ANSWER:", fib)
