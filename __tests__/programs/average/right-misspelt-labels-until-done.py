import statistics as st
scores = []
while True:
    s = input("next number or 'done': ")
    if s.strip().lower() == "done":
        break
    scores.append(float(s))
print("the avarage is", st.mean(scores))
print("the medain is", st.median(scores))
print("the mode is", st.mode(scores))
