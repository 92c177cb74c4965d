title: Number of letters
code: letters
