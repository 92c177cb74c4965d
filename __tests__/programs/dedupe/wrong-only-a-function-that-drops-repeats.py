def unique(items):
    return [x for x in items if items.count(x) == 1]
# expect: wrong-answer, usual-mistake
