"""it prints how many years there are to go, not the age then"""

import datetime

YEAR = 2035

born = int(input("What year were you born? "))
this_year = datetime.date.today().year
print("You are", this_year - born, "now.")
print("In", YEAR, "you will be", YEAR - this_year)
