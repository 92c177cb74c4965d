arr = []
print("How much numbers you will enter")
for i in range(int(input())):
    print("Enter the number")
    arr.append(float(input()))
arr.sort()
m = len(arr) // 2
print("Mean of the list is:")
print(sum(arr) / len(arr))
print("Median of the list is:")
print(arr[m] if len(arr) % 2 == 1 else (arr[m - 1] + arr[m]) // 2)
print("Mode of the list is:")
print(max(set(arr), key=arr.count))
# expect: wrong-part, usual-mistake
