"""the loop stops before index 0, so the first character is lost"""

text = input("Enter some text: ")
backwards = ""
for index in range(len(text) - 1, 0, -1):
    backwards += text[index]
print(backwards)
