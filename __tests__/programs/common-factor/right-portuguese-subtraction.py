a = int(input("Digite o primeiro número: "))
b = int(input("Digite o segundo número: "))
while a != b:
    if a > b:
        a -= b
    else:
        b -= a
print("O MDC é", a)
