title: A piggy bank
calls:
  - str(PiggyBank("Ada"))
  - |
    bank = PiggyBank("Ben")
    bank.put(50)
    bank.put(20)
    bank.take(30)
    str(bank)
  - PiggyBank("Cleo").take(5)
