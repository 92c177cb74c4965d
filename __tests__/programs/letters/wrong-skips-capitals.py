print(sum("a" <= c <= "z" for c in input("Word: ")), "letters")
# expect: wrong-answer, usual-mistake
