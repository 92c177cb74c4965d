v=float(input("Enter the length: ")); u=input("Enter the unit (feet/yards): ")
print(v/3,"yards") if u=="feet" else print(v*3,"feet")
