print("The factorial of 5 is 120")
