c = float(input("temp in c: "))
print("temp in f:", c * 9 // 5 + 32)
# expect: wrong-answer
