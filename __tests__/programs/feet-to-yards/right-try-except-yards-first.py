def to_yards(ft):
    return ft / 3

while True:
    try:
        ft = float(input("Length (ft): "))
        break
    except ValueError:
        print("Oops thats not a number")

print("There are", round(to_yards(ft), 3), "yards in", ft, "feet.")
