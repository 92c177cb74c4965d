membres = ["pomme", "poire", "prune", "cerise", "fraise", "melon", "raisin", "citron", "orange", "banane"]
nom = input("Votre pseudo : ")
if len(nom) < 4:
    print("Trop court")
elif len(nom) > 20:
    print("Trop long")
elif nom.lower() in membres:
    print("Déjà pris")
else:
    print("Bienvenue", nom)
