a,b=1,1
for i in range(15):
    print(a); a,b=b,a+b
input()
