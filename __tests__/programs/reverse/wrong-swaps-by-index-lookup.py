def flip(text):
    result = ""
    for ch in text:
        pos = text.index(ch)
        result += text[len(text) - 1 - pos]
    return result

if __name__ == "__main__":
    t = input("String please: ")
    print(f"{t} -> {flip(t)}")
# expect: wrong-answer
