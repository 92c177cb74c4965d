import csv

country = input("Country: ")
capital = "Unknown"
with open("capitals.csv") as file:
    for row in csv.DictReader(file):
        if row["country"] == country:
            capital = row["capital"]
print(capital)
