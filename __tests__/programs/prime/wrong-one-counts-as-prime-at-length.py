def main():
    n = int(input("Give number and i tell is it prime: "))
    count = 0
    for i in range(2, int(abs(n) ** 0.5) + 1):
        if n % i == 0:
            count += 1
    print("count", count)
    if count == 0 and n > 0:
        print("Yes it is")
    else:
        print("No it is not")
    if input("one more? (y/n)") == "y":
        main()
main()
# expect: wrong-answer, usual-mistake
