from collections import Counter

def main():
    count = int(input("How many values? "))
    data = []
    for i in range(count):
        data.append(float(input("Enter value: ")))
    data.sort()
    print("The mean of your data is %.2f" % (sum(data) / count))
    print("The median of your data is %.2f" % data[int(count / 2)])
    print("The mode of your data is %.2f" % Counter(data).most_common()[0][0])

main()
# expect: wrong-part, usual-mistake
