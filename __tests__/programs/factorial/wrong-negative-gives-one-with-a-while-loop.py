class Maths:
    def factorial(self, k):
        res = 1
        while k > 0:
            res *= k
            k -= 1
        return res
m = Maths()
print("test: 5! =", m.factorial(5))
while True:
    print("Enter any intiger")
    k = int(input())
    print("Result is", m.factorial(k))
# expect: answers-refused, usual-mistake
