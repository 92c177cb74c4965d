def is_word(s):
    for c in s:
        if not c.isalpha():
            return False
    return len(s) > 0

def piggify(s):
    s = s.lower()
    return s[1:] + s[:1] + "ay"
