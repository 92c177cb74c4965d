count = 0
def countem(word):
    global count
    count = 0
    for l in word:
        if l.isalpha():
            count = count + 1
            print(count, l, "ah ah ah")
while True:
    countem(input("Give the Count some words: "))
    print("Number of leters:", count)
