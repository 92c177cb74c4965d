import statistics as st

line = input("Enter your numbers separated by commas: ")
data = [float(x) for x in line.split(",")]

print("You gave me", len(data), "numbers:", data)
print("Mean   =", st.mean(data))
print("Median =", st.median(data))
print("Mode(s) =", st.multimode(data))
