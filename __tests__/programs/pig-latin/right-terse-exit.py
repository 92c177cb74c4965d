import sys
s=input().lower()
if not s.isalpha():
    print("not a valid word")
    sys.exit()
print(f"{s[1:]}{s[0]}ay")
