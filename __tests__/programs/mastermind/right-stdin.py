import sys
def main():
    data = sys.stdin.read().split()
    secret, answers = data[0], []
    for guess in data[2:]:
        exact = [a == b for a, b in zip(secret, guess)].count(True)
        near = sum(c in secret for c in guess) - exact
        answers.append("{}-{}".format(exact, near))
    print("answer:")
    print(" ".join(answers))
if __name__ == "__main__":
    main()
