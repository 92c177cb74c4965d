title: Factorial
code: factorial
