title: Leap year
answer: yes-no
inputs: [2024, 2023, 1996, 1999, 2022]
edges: [1900, 2000]
