import json
data = sorted(json.loads(input("List: ")))
mid = len(data) // 2
top = max(map(data.count, data))
print({"mean": sum(data) / len(data), "median": (data[mid] + data[~mid]) / 2,
       "modes": sorted({x for x in data if data.count(x) == top})})
