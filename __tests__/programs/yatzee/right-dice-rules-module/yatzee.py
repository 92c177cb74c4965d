from dicerules import classify

def main():
    games = int(input("Number of rolls: "))
    all_rolls = []
    for g in range(games):
        all_rolls.append(input("Roll %d: " % (g + 1)).split())
    print("Results:", [classify(r) for r in all_rolls])

if __name__ == "__main__":
    main()
