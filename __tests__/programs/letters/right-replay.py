print("Do you want to count letters?")
while input() == "y":
    print("Type a word:")
    word = input()
    print("Number of letters:", len([c for c in word if c.isalpha()]))
    print("Do you want to count letters?")
