import re
print("whats the word?")
w = input()
found = re.findall("[a-z]", w)
print("i counted", len(found), "letters, trust me bro")
# expect: wrong-answer, usual-mistake
