names = ["Aaaa", "Bbbb", "Cccc", "Dddd", "Eeee", "Ffff", "Gggg", "Hhhh", "Iiii", "Jjjj"]
def valid(n):
    return 4 <= len(n) <= 20 and n.title() not in names
print("Available:", valid(input("Name? ")))
