import ast
L = list(ast.literal_eval(input("Enter a list with the brackets: ")))
i = 0
while i < len(L):
    if L[i] in L[:i]:
        del L[i]
    else:
        i += 1
print("The list is now", L, "and it have", len(L), "elements")
