s,n=input().split()
print(*['%d-%d'%(sum(a==b for a,b in zip(s,g)),sum(a!=b and b in s for a,b in zip(s,g))) for g in input().split()])
