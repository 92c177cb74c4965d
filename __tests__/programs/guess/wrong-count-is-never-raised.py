import random
s=random.randint(1,50)
t=0
while True:
    g=int(input("Guess: "))
    t+1
    d=abs(g-s)
    if d==0: break
    if d==1: h="scalding hot"
    elif d==2: h="extremely warm"
    elif d==3: h="very warm"
    elif d==4 or d==5: h="warm"
    elif d<=8: h="cold"
    elif d<=13: h="very cold"
    elif d<=20: h="extremely cold"
    else: h="icy freezing miserably cold"
    print("You are",h)
print("Got it in",t,"tries")
# expect: wrong-tries
