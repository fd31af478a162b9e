# The referee. Ringside sends it one JSON object to a line: first the setup, then the bots' replies.
# It answers each with one frame. Print your own notes to sys.stderr, as stdout is for frames.
import json
import random
import sys


def receive():
    return json.loads(sys.stdin.readline() or sys.exit())


def send(**frame):
    print(json.dumps(frame), flush=True)


setup = receive()
seats = setup["seats"]
# All chance must come from the seed, so that a match can be played again.
random.seed(setup["seed"])
# All the coins, as the board draws them, and those that are still there to take.
coins = [
    {"id": index, "x": index + 1, "y": 1, "label": random.randint(1, 9), "color": "#e8b931", "size": 0.8}
    for index in range(setup["settings"]["coins"] * seats)
]
row = list(coins)
view = {"size": [len(coins) + 1, 2 * seats + 2], "things": coins}
scores = [0] * seats
turn = 0
events = []

# A frame has either "ask", to go on, or "ranks", to end the match.
while row:
    seat = turn % seats
    values = " ".join(str(coin["label"]) for coin in row)
    send(turn=turn, scores=scores, events=events, view=view, ask=[{"seat": seat, "input": values + "\n"}])
    (reply,) = receive()["replies"]
    turn += 1

    # A reply's kind is "lines", "timeout" or "crash", and its lines may hold anything at all.
    side = "".join(reply.get("lines", [])).strip()
    name = "{%d}" % seat  # In an event, {0} stands for the name in seat 0.
    if side not in ("LEFT", "RIGHT"):
        coins.remove(row.pop(0))
        # The kind "invalid" marks the bot's status.
        kind = "invalid" if reply["kind"] == "lines" else reply["kind"]
        text = f"{name} did not say LEFT or RIGHT, and a coin is thrown away"
        events = [{"seat": seat, "text": text, "weight": "warning", "kind": kind}]
        continue

    coin = row.pop(0 if side == "LEFT" else -1)
    scores[seat] += coin["label"]
    # The coin keeps its id, so the board glides it to its owner's line.
    x = 1 + sum(other.get("seat") == seat for other in coins)
    coin.update(seat=seat, x=x, y=3 + 2 * seat, color=None)
    weight = "highlight" if coin["label"] >= 8 else "routine"
    events = [{"seat": seat, "text": f"{name} takes a coin worth {coin['label']}", "weight": weight}]

ranks = [1 + sum(other > score for other in scores) for score in scores]
send(turn=turn, scores=scores, events=events, view=view, ranks=ranks)
