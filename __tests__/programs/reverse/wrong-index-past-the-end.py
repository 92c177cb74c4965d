w=input("Enter some text: ")
r=""
for i in range(len(w),0,-1):
    r+=w[i]
print(r)
# expect: crash, index-too-large
