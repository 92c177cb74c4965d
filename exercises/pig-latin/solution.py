def pig_latin(word: str) -> str:
    word = word.lower()
    return word[1:] + word[0] + "ay"


def main() -> None:
    word = input("Enter a word: ")
    if word.isalpha():
        print(pig_latin(word))
    else:
        print("That is not a word: use letters only.")


if __name__ == "__main__":
    main()
