class Maths:
    def fact(self, n):
        return 1 if n == 0 else n * self.fact(n-1)
print(Maths().fact(6))
