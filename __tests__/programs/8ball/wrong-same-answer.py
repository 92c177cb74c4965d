input("Question: ")
print("Outlook good")
# expect: fortune-fixed
