from datetime import datetime
y = int(input("BIRTH YEAR: "))
age = datetime.now().year - y
print("YOU ARE", age)
for i in range(datetime.now().year, 2036):
    age += 1
print("IN 2035 YOU WILL BE", age, "YIKES")
# expect: wrong-age
