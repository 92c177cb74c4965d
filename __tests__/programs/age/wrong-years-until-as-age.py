from datetime import datetime

def main():
    print("How old will you be??")
    birth = int(input("Year of birth: "))
    today = datetime.today().year
    age = today - birth
    later = 2035 - today
    print(f"Right now you're {age}, and in 2035 you'll be {later}.")

main()
# expect: wrong-age, usual-mistake
