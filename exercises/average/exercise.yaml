title: Mean, median and mode
names: [mean-median-mode, avg, mean, median, stats, statistics]
code: average
