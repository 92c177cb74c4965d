title: Reverse a word
code: reverse
