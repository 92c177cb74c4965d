def ask(text):
    while True:
        n = input(text)
        if n.isdigit() and int(n) > 0:
            return int(n)
        print("It must be a positive whole number")

name = input("What is your name? ")
a = ask("1st number: ")
b = ask("2nd number: ")
for i in range(1, a + 1):
    if a % i == 0 and b % i == 0:
        best = i
print(f"Well {name}, the biggest number that goes into both is {best}.")
