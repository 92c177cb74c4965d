"""the else inside the loop undoes a match as soon as the next row is read"""

import csv

country = input("Country: ")
with open("capitals.csv") as file:
    for row in csv.DictReader(file):
        if row["country"] == country:
            capital = row["capital"]
        else:
            capital = "Unknown"
print(capital)
