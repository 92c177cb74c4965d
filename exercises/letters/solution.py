def count_letters(text: str) -> int:
    count = 0
    for character in text:
        if character.isalpha():
            count += 1
    return count


def main() -> None:
    text = input("Enter some text: ")
    print("Number of letters:", count_letters(text))


if __name__ == "__main__":
    main()
