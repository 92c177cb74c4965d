def main():
    w = input("Word: ").lower()
    if w.isalpha() != True:
        print("\033[91merror! only letters\033[0m")
    else:
        print("\033[92m" + w.strip(w[0]) + w[0] + "ay\033[0m")
    main()
main()
# expect: wrong-answer, usual-mistake
