input("Question: ")
print("Outlook good")
