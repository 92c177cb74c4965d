choice = input("Scegli: (a) iarde in piedi, (b) piedi in iarde ")
n = float(input("Valore: "))
print(n * 3 if choice == "a" else n / 3)
