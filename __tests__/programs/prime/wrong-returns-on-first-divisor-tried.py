def is_prime(num):
    if num < 2:
        return "is not prime"
    if num == 2:
        return "is prime"
    for i in range(2, num):
        if num % i == 0:
            return "is not prime"
        else:
            return "is prime"

play = "y"
while play == "y":
    num = int(input("What number should I test? "))
    print(num, is_prime(num))
    play = input("Test another (y/n)? ")
# expect: wrong-answer, usual-mistake
