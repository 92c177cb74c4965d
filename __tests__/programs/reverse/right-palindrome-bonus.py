def flip(s):
    out = ""
    for ch in s:
        out = ch + out
    return out

def main():
    print("--- String Reverser ---")
    s = input("Give me a word or a sentance: ")
    r = flip(s)
    print("Original: '" + s + "'")
    print("Reversed: '" + r + "'")
    if r.lower() == s.lower():
        print("Hey thats a palindrome!")
    else:
        print("(not a palindrome)")

main()
