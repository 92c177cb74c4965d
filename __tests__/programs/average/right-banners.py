import statistics
print("========== STATS ==========")
data = [int(x) for x in input("Numbers (1,2,3): ").split(",")]
print("Mean\tMedian\tMode")
print("%.1f\t%s\t%s" % (statistics.mean(data), statistics.median(data), statistics.multimode(data)))
print("===========================")
