import time
print(r'''
   ^..^
  ( oo )~   PIG LATIN 3000
   ,,  ,,
''')
w = input("gimme a word >> ")
while w.isalpha() == False:
    print("bruh thats not even a word")
    w = input("gimme a REAL word >> ")
print("translating", end="")
for i in range(3):
    print(".", end="")
    time.sleep(0.1)
print()
print("a pig would say " + w[1:].lower() + w[0].lower() + "ay if pigs could talk lol")
