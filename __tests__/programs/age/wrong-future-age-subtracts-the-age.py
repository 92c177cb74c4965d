import time

def main():
    year = int(time.strftime("%Y"))
    born = int(input("Year of birth: "))
    age = year - born
    print("Right now your {}".format(age))
    print("By 2035 you will be {}".format(2035 - age))

main()
# expect: missing-age
