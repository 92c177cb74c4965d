import random
print("Lets make a deal")
print("Press enter to roll")
input()
r1 = int(random.random() * 6) + 1
r2 = int(random.random() * 6) + 1
qc = (r1 + r2) * 100
print("You rolled a %d and a %d" % (r1, r2))
print("Quick cash = %d$" % qc)
print("Do you take the cash or trade it in?")
ans = input()
if "cash" in ans or "take" in ans:
    print("OK, goodbye")
else:
    m = [random.choices([0, .05, .15, .25])[0], random.choices([1.25, 1.5, 1.75, 2])[0], random.choices([10, 15, 20, 25])[0]]
    random.shuffle(m)
    names = ["one", "two", "three"]
    print("Door one, two or three?")
    n = names.index(input())
    o = [i for i in range(3) if i != n]
    if m[o[0]] > m[o[1]]:
        o.reverse()
    input()
    print("Door %s has %d$" % (names[o[0]], qc * m[o[0]]))
    input()
    print("Door %s has %d$" % (names[n], qc * m[n]))
    print("Door %s has %d$" % (names[o[1]], qc * m[o[1]]))
