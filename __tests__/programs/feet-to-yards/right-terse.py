print(float(input()) / 3)
