y=float(input("Enter yards: ")); print(y,"yards is",y*3,"feet")
f=float(input("Enter feet: ")); print(f,"feet is",f/3,"yards")
