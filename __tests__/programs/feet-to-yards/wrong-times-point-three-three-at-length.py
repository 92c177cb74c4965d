class Converter():
    rate = 0.33
    def toYards(self, ft):
        return round(ft * self.rate, 2)
c = Converter()
print("ENTER FEET")
print("YARDS =", c.toYards(float(input())))
print("THANK YOU FOR USING VERSION 2")
# expect: wrong-answer, usual-mistake
