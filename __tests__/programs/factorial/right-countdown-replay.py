go = "y"
while go == "y":
    number = int(input("Please enter a positive integer: "))
    if number < 0:
        print("I said positive!!")
    else:
        answer = 1
        c = number
        while c > 0:
            answer = answer * c
            c = c - 1
        print(answer, "is the factoral of", number)
    go = input("Again? y/n: ")
