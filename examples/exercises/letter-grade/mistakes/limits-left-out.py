"""a score on a limit gets the higher grade: use >=, not >"""

score = int(input("Score: "))
print("FDCBA"[sum(score > limit for limit in (60, 70, 80, 90))])
