input("Comment tu t'appelles ? ")
n = int(input("Combien de termes ? "))
a = b = 1
for _ in range(n):
    print(a, end=" -> ")
    a, b = b, a+b
