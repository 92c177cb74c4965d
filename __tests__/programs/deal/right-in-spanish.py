import random

input("Pulsa Intro para tirar los dados")
dados = random.randint(1, 6) + random.randint(1, 6)
dinero = dados * 100
print("Has sacado", dados, "y tienes", dinero, "dólares")
while True:
    r = input("¿Quedarse o jugar? ")
    if r == "quedarse" or r == "jugar":
        break
if r == "quedarse":
    print("Adiós")
else:
    p = [dinero * random.choice(x) for x in [[0, .05, .15, .25], [1.25, 1.5, 1.75, 2], [10, 15, 20, 25]]]
    random.shuffle(p)
    n = int(input("¿Qué puerta? "))
    otras = [i for i in (1, 2, 3) if i != n]
    otras.sort(key=lambda i: p[i - 1])
    input("¿Listo? ")
    print("La puerta", otras[0], "tenía", p[otras[0] - 1])
    input("Pulsa Intro")
    print("Tu puerta tiene", p[n - 1])
    print("La puerta", otras[1], "tenía", p[otras[1] - 1])
