print(input("say something: ")[::-1])
