def count_letters(text):
    return len([c for c in text if c.isalpha()])

def main():
    print("Project 10: Number of Letters")
    text = input("Enter some text: ")
    print(f"Your text is {len(text)} characters long.")
    print(f"Number of letters: {count_letters(text)}")

main()
