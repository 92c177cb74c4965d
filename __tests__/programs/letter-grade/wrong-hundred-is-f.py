s = int(input("Score 0-100: "))
grades = {9: "A", 8: "B", 7: "C", 6: "D"}
print(grades.get(s // 10, "F"))
# expect: wrong-answer
