def fibonacci(count):
    seq = [1, 1]
    for i in range(count):
        seq.append(seq[i] + seq[i + 1])
    return seq

print(", ".join(map(str, fibonacci(15))))
# expect: wrong-answer, term-count
