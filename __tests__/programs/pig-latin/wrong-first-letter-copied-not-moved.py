print("I can speak pig latin!")
answer = input("Say a word: ")
if answer.isalpha():
    answer = answer.lower()
    letter = answer[0]
    answer = answer + letter + "ay"
    answer = answer[0:len(answer)]
    print("A pig would say", answer)
else:
    print("Only real words please")
# expect: wrong-answer, usual-mistake
