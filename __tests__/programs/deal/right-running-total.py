import random
def main():
    total = 0
    while True:
        cash = 100 * (random.randint(1, 6) + random.randint(1, 6))
        print("Quick cash:", cash)
        print("K - keep it")
        print("B - big deal")
        ch = input("Your choice: ").upper()
        if ch == "K":
            total += cash
        elif ch == "B":
            doors = {}
            nums = [1, 2, 3]
            for tier in ([0, .05, .15, .25], [1.25, 1.5, 1.75, 2], [10, 15, 20, 25]):
                k = random.choice(nums); nums.remove(k)
                doors[k] = int(cash * random.choice(tier))
            p = int(input("Door number: "))
            o = sorted((v, k) for k, v in doors.items() if k != p)
            input("Ready...")
            print("Door", o[0][1], "->", o[0][0])
            input("And yours...")
            print("Door", p, "->", doors[p])
            print("Door", o[1][1], "->", o[1][0])
            total += doors[p]
        print("Total winnings:", total)
        if input("One more? ") != "yes":
            break
main()
