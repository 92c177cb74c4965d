title: The second largest
calls:
  - second_largest([3, 9, 4])
  - second_largest([10, 2, 7, 7, 5])
  - second_largest([8, 1])
  - second_largest([2, 6, 11, 4])
forbid: [sort, sorted]
