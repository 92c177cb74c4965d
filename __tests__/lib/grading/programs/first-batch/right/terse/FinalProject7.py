print(*set(input().split()))
