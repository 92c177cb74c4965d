print(reversed(input("Text: ")))
# expect: prints-object, iterator-not-joined
