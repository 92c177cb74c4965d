"""the last character is lost, as when a loop or a slice starts one short"""

text = input("Enter some text: ")
backwards = ""
for index in range(len(text) - 2, -1, -1):
    backwards += text[index]
print(backwards)
