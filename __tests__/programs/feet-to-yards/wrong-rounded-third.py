print("%.1f yards" % (float(input("Feet: ")) * 0.333))
# expect: wrong-answer, usual-mistake
