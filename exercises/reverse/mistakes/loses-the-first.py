"""the first character is lost, as when a loop or a slice leaves out index 0"""

text = input("Enter some text: ")
backwards = ""
for index in range(len(text) - 1, 0, -1):
    backwards += text[index]
print(backwards)
