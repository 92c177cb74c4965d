T={(5,):'yatzee',(1,4):'four',(2,3):'full-house',(1,1,3):'three',(1,2,2):'two-pairs',(1,1,1,2):'pair'}
S={'12345':'small-straight','23456':'big-straight'}
for _ in range(int(input())):
    d=sorted(input().split())
    print(T.get(tuple(sorted(d.count(x) for x in set(d)))) or S.get(''.join(d),'none'),end=' ')
