s = int(input("Score (-1 to stop): "))
while s != -1:
    if 90 <= s <= 100: print("A - excellent")
    elif 80 <= s < 90: print("B - good")
    elif 70 <= s < 80: print("C - okay")
    elif 60 <= s < 70: print("D - study a bit more")
    else: print("F - fail")
    s = int(input("Score (-1 to stop): "))
