"""the loop starts one short, so the last character is lost"""

text = input("Enter some text: ")
backwards = ""
for index in range(len(text) - 2, -1, -1):
    backwards += text[index]
print(backwards)
