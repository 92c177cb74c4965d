title: Remove duplicates
names: [duplicate, dedup, dups, dupes, no-duplicates]
answer: list
# Items are large enough that a count or a position is never taken for one.
inputs:
  - 42 27 42 35 27 42
  - 58 71 71 64 93 86 58
  - 31 31
  - 45 23 67
  - 55 55 55 55
  - 34 34 34 78 78 78 78 26
  - 123 23 231 31 23 99
order: any
asking: optional
checks:
  - every item is left exactly once, in any order
code: dedupe
