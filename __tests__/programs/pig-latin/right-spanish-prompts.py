palabra = input("Escribe una palabra: ")
if palabra == "" or not palabra.isalpha():
    print("Eso no es una palabra valida")
    quit()
palabra = palabra.lower()
print("Tu palabra en pig latin es:", palabra[1:] + palabra[0] + "ay")
