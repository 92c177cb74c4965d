import random
opts = ["rock", "paper", "scissors"]
def play():
    c = random.randint(0, 2)
    p = input("Choose rock, paper or scissors: ").lower()
    if p not in opts:
        print("huh?")
        return play()
    print("You:", p)
    print("Computer:", opts[c])
    if opts.index(p) == c:
        print("Its a draw")
    elif opts.index(p) > c:
        print("YOU WIN!!!")
    else:
        print("YOU LOSE!!!")
    if input("Play again? (y/n) ") == "y":
        play()
play()
# expect: wrong-outcome
