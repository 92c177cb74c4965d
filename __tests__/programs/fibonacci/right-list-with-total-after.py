def build(n):
    fib = [1, 1]
    while len(fib) < n:
        fib.append(fib[-1] + fib[-2])
    return fib

if __name__ == "__main__":
    numbers = build(15)
    print("Fibonacci sequence:", numbers)
    print("Thats", len(numbers), "numbers")
