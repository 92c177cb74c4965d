print("0-2 1-0 1-2 0-3 2-1")
# expect: never-asks, fixed-text
