"""the subtraction is the wrong way round"""

import datetime

YEAR = 2035

born = int(input("What year were you born? "))
this_year = datetime.date.today().year
print("You are", born - this_year, "now.")
print("In", YEAR, "you will be", born - YEAR)
