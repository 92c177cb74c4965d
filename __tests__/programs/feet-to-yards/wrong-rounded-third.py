print("%.1f yards" % (float(input("Feet: ")) * 0.333))
