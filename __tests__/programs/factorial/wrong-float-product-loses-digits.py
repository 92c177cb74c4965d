def main():
    num = float(input("Number: "))
    if num < 0 or num != int(num):
        print("Must be a whole positive number")
        return
    answer = 1
    while num > 1:
        answer = answer * num
        num = num - 1
    print("Factorial:", int(answer))

main()
# expect: wrong-answer, usual-mistake
