def pig(x):
    l = list(x)
    l.append(l.pop(0))
    return "".join(l) + "ay"

def main():
    x = input("Your turn, word please: ")
    if not x.isalpha():
        print("Letters only!! Try agian")
        main()
        return
    print(x, "==>", pig(x))
    a = input("do u wanna do another one (y/n) ")
    if a == "y":
        main()
    else:
        print("okay bye have a nice day")
        exit()

print("How it works: 1) take 1st letter 2) put it at the end 3) add ay")
print("so monkey is", pig("monkey"), "and banana is", pig("banana"))
main()
