# my math functions

def square(n):
    return n * n

def fact(n):
    p = 1
    for k in range(2, n + 1):
        p *= k
    return p
