import statistics as st

def get_mode(numbers):
    freq = {}
    for n in numbers:
        if n in freq:
            freq[n] += 1
        else:
            freq[n] = 1
    return max(freq.values())

numbers = [float(p) for p in input("List of numbers, separated by commas: ").split(",")]
print("Mean =", round(st.mean(numbers), 2))
print("Median =", st.median(numbers))
print("Mode =", get_mode(numbers))
# expect: wrong-part, usual-mistake
