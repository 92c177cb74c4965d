# count how many ways 2 dice match, every hand has its own number
names = {10: "yatzee", 6: "four", 4: "full-house", 3: "three", 2: "two-pairs", 1: "pair"}
n = int(input("input data:\n"))
rolls = [input().split() for i in range(n)]
answer = ""
for roll in rolls:
    matches = 0
    for i in range(5):
        for j in range(i + 1, 5):
            if roll[i] == roll[j]:
                matches += 1
    text = "".join(sorted(roll))
    if matches > 0:
        answer += names[matches] + " "
    elif text == "12345":
        answer += "small-straight "
    elif text == "23456":
        answer += "big-straight "
    else:
        answer += "none "
print("answer:")
print(answer)
