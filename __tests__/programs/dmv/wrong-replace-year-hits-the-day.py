import random
def card():
    nm = input("Name?? (first middle last) ").title().split()
    dob = input("Birthday?? (MM/DD/YY) ")
    exp = dob.replace(dob[-2:], "21")
    print("heres ur licence, nice pic btw\n")
    print("Washington Driver License\nDL {}\nLN {}\nFN {}\nDOB {}\nEXP {}".format(random.randint(1000000, 9999999), nm[-1], " ".join(nm[:-1]), dob, exp))
card()
# expect: wrong-field
