def f(n): return 1 if n < 3 else f(n-1)+f(n-2)
print(f(int(input("Which term? "))))
# expect: wrong-answer
