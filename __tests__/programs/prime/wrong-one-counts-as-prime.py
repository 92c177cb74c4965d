def main():
    n = int(input("Please enter a number: "))
    isPrime = True
    for i in range(2, n):
        if n % i == 0:
            isPrime = False
            break
    if isPrime:
        print("%d is a prime number" % n)
    else:
        print("%d is not a prime number" % n)

main()
# expect: wrong-answer, usual-mistake
