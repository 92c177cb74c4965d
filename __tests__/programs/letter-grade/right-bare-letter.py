s = int(input())
print("FFFFFFDCBAA"[s // 10])
