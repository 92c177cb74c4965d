w=input("Enter a word: ")
if w.isalpha():
    print(w[1:]+w[0]+"ay")
# expect: silent-refusal
