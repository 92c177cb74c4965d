class Translator:
    def __init__(self, word):
        self.word = word.upper()
    def ok(self):
        return self.word.isalpha()
    def go(self):
        return self.word[1:] + self.word[:1] + "AY"

while True:
    t = Translator(input("WORD??? "))
    if t.ok():
        print("YOUR SECRET WORD IS '%s'!!!" % t.go())
    else:
        print("NOPE. I CANT DO THAT ONE")
