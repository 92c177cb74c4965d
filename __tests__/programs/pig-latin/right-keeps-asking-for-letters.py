def get_word():
    while True:
        w = input("Word to translate --> ")
        if w.isalpha():
            return w
        print("Letters only please, no numbers or symbols.")

def main():
    w = get_word()
    chars = list(w.lower())
    chars.append(chars.pop(0))
    print("Okay, here it is:")
    print('"' + "".join(chars).capitalize() + 'ay"')

if __name__ == "__main__":
    main()
