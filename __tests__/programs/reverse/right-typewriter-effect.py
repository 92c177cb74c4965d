import sys, time
x = input("What do you want me to flip it? ")
sys.stdout.write("Backwords:")
for k in range(1, len(x) + 1):
    sys.stdout.write(x[-k])
    sys.stdout.flush()
    time.sleep(.01)
print("\nur welcome")
