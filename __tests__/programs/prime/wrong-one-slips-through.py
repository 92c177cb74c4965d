number = int(input("Enter a number to see if it's prime: "))
prime = True
for i in range(2, number // 2 + 1):
    if number % i == 0:
        prime = False
        break
if prime:
    print("Yes, " + str(number) + " is prime.")
else:
    print("No, " + str(number) + " is not prime.")
# expect: wrong-answer, usual-mistake
