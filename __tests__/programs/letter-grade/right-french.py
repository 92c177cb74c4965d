n = int(input("Entrez la note sur 100 : "))
lettres = {10: "A", 9: "A", 8: "B", 7: "C", 6: "D"}
print("L'élève a obtenu :", lettres.get(n // 10, "F"))
