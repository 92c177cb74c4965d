a,b=1,1
for i in range(15):
    print("F(%d) = %d"%(i+1,a), end="; "); a,b=b,a+b
