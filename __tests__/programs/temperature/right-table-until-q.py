while True:
    t = input("Celsius (q to quit): ")
    if t == "q":
        break
    print("Celsius\tFahrenheit")
    print(t + "\t" + str(round(float(t) * 1.8 + 32, 3)))
