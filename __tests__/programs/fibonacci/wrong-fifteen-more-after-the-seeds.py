TERMS = 15

def main():
    sequence = [1, 1]
    for i in range(TERMS):
        sequence.append(sequence[i] + sequence[i + 1])
    print(f"Here are the first {TERMS} numbers:")
    print(*sequence, sep=", ")

main()
# expect: wrong-answer, term-count
