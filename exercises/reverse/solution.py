def reverse(text: str) -> str:
    backwards = ""
    for character in text:
        backwards = character + backwards
    return backwards


def main() -> None:
    text = input("Enter some text: ")
    print(reverse(text))


if __name__ == "__main__":
    main()
