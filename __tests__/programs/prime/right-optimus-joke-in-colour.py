GREEN = '\033[32m'
RED = '\033[31m'
OFF = '\033[0m'
print("  [o_o]  OPTIMUS PRIME CHECKER")
while True:
    n = int(input("NUMBER: "))
    flag = n > 1
    k = 2
    while flag and k * k <= n:
        if n % k == 0:
            flag = False
        k += 1
    if flag:
        print("ITS " + GREEN + "PRIME" + OFF + "!!! ROLL OUT")
    else:
        print("ITS " + RED + "NOT" + OFF + " PRIME!!! DECEPTICON")
