import ast

text = input("Enter a list like [1, 2, 2, 3]: ")
data = ast.literal_eval(text)
result = []
for x in data:
    if x in result:
        print("found a duplicate:", x)
    else:
        result.append(x)
print("New list =", result)
