import math

def is_prime(n):
    """returns True when n is prime"""
    if n < 2:
        return False
    return all(n % d for d in range(2, math.isqrt(n) + 1))

if __name__ == '__main__':
    n = int(input('Number to check: '))
    print('Is {} prime? {}'.format(n, is_prime(n)))
