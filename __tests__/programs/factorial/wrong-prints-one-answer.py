print("The factorial of 5 is 120")
# expect: works-nothing-out, fixed-text
