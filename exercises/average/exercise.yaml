title: Mean, median and mode
names: [mean-median-mode]
code: average
