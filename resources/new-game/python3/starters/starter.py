# A starter bot. It always takes the coin at the left end.
# Next: compare the two ends, and think about the coin that your choice uncovers.
import sys

for line in sys.stdin:
    coins = [int(word) for word in line.split()]
    # Whatever goes to stderr is shown in the replay.
    print("The ends are", coins[0], "and", coins[-1], file=sys.stderr)
    print("LEFT", flush=True)
