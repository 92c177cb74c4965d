from functools import reduce
from time import sleep
print('-=' * 15)
n = int(input('Digite um número: '))
print('Calculando...')
sleep(0.3)
if n < 0:
    print('Não existe fatorial de número negativo')
else:
    print('O fatorial de {} é {}.'.format(n, reduce(lambda a, b: a * b, range(1, n + 1), 1)))
print('-=' * 15)
