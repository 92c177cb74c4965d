import random
a=random.randint(1,6);b=random.randint(1,6);c=(a+b)*100
print("dice",a,b,"= $",c)
if input("keep or deal ")=="deal":
    d=[c*random.choice(t) for t in ([0,.05,.15,.25],[1.25,1.5,1.75,2],[10,15,20,25])]
    random.shuffle(d)
    p=input("door? ")
    if p=="1": print("$",min(d[1],d[2]),"then yours $",d[0],"then $",max(d[1],d[2]))
    if p=="2": print("$",min(d[0],d[2]),"then yours $",d[1],"then $",max(d[0],d[2]))
    if p=="3": print("$",min(d[0],d[2]),"then yours $",d[2],"then $",max(d[0],d[1]))
# expect: prizes-wrong
