"""put() must add to what is there already: use +="""


class PiggyBank:
    def __init__(self, owner):
        self.owner = owner
        self.cents = 0

    def put(self, cents):
        self.cents = cents

    def take(self, cents):
        if cents > self.cents:
            raise ValueError("too little money")
        self.cents -= cents

    def __str__(self):
        return f"{self.owner} has {self.cents} cents"
