import datetime
name = input("sup whats ur name? ")
yr = int(input("and what year were u born " + name + "? "))
now = datetime.date.today().year
print("its", now, "so ur", now - yr, "years old (ancient) and when 2035 rolls around youll be", 2035 - yr, "with a flying car")
