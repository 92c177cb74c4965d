text = ""
while text != "quit":
    text = input("Enter some text (or 'quit' to stop): ")
    backwards = ""
    for ch in text:
        backwards = ch + backwards
    print(text, "->", backwards)
