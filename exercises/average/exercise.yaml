title: Mean, median and mode
names: [mean-median-mode, avg, mean, median, stats, statistics]
answer: labelled
# The numbers are large enough that a mode is never taken for how often it occurs.
inputs:
  - 14 14 14 20 31 44 59
  - 12 23 36 48 48
  - 9 10 200
  - 15 15 20 41
  - 80 17 52 17 33
  - 100 9 25 9 60 31
  - 12 12 30 30 47
  - 11 11 26 45 45 45 90
  - 18 18 18 37 62 62
  - 70 70 35 35 35 21 21 84
optional: [12.5 30.25 12.5 18]
labels:
  mean: [average, avg, avarage, averege]
  median: [medain, meadian, medium, medien]
  mode: [most common, most frequent]
checks:
  - the mean
  - the median, of unsorted lists and of an even count too
  - the mode, or any of several that tie
code: average
