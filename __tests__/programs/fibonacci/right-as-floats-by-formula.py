for n in range(1, 16):
    print(round(((1+5**.5)/2)**n/5**.5, 0))
