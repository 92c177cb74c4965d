s = int(input("Test score: "))
if s >= 90:
    print("Grade A. Top of the class!")
elif s >= 80:
    print("Grade B.", 90 - s, "more points for an A")
elif s >= 70:
    print("Grade C.", 80 - s, "more points for a B")
elif s >= 60:
    print("Grade D.", 70 - s, "more points for a C")
else:
    print("Grade F.", 60 - s, "more points for a D")
