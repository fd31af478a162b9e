# Like the other pacers: reads its files, counts its calls in `data`, takes a step and passes.
import sys

rows = open("map").read().split("\n")
calls = int(open("data").read() or 0)
with open("data", "w") as data:
    data.write(str(calls + 1))
row = next(row for row in rows if "@" in row)
way = "W" if row[row.index("@") - 1] == " " else "E"
print("MOVE " + way + " 1" if sys.argv[1] == "11" else "PASS")
