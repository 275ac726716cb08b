"""A first bot for Snake. Run it with: snake /bot:bot.py"""

import json
import sys
from collections import deque

STEPS = {"w": (0, -1), "a": (-1, 0), "s": (0, 1), "d": (1, 0)}


def answer(line: str) -> str:
    """Give the shortest way to the food, or else one step towards space."""
    question = json.loads(line)
    width, height = question["size"]
    head = tuple(question["snake"][0])
    food = tuple(question["food"])
    taken = question["walls"] + question["snake"] + question.get("poison", [])
    for rival in question.get("rivals", [question.get("rival", [])]):
        taken += rival
    blocked = {tuple(cell) for cell in taken}

    # A breadth-first search: it reaches the nearest cells first.
    ways = {head: ""}
    queue = deque([head])
    cell = head
    while queue:
        cell = queue.popleft()
        if cell == food:
            return ways[cell]
        for letter, (dx, dy) in STEPS.items():
            x, y = cell[0] + dx, cell[1] + dy
            if question["wrap"]:
                x, y = (x - 1) % width + 1, (y - 1) % height + 1
            is_inside = 1 <= x <= width and 1 <= y <= height
            if is_inside and (x, y) not in blocked and (x, y) not in ways:
                ways[x, y] = ways[cell] + letter
                queue.append((x, y))

    # The last cell is the farthest. With no way at all, any move will do.
    return ways[cell][:1] or "w"


for question_line in sys.stdin:
    # Without the flush, the answer would wait in Python's buffer.
    print(answer(question_line), flush=True)
