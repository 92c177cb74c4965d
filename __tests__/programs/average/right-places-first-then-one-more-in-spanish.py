import statistics
d = int(input("Decimales: "))
v = []
while True:
    v.append(float(input("Numero: ")))
    if input("Otro? (s/n) ") == "n": break
print("Media:", round(statistics.mean(v), d))
print("Mediana:", statistics.median(v))
print("Moda:", statistics.mode(v))
