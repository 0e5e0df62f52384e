"""Deadline-monotonic priorities. proviso sends the request on standard input."""

import json
import sys


def answer(request):
    threads = request["inputs"]["thread"]
    highest = request["parameters"]["highest_priority"]
    deadlines = sorted({thread["Deadline"] for thread in threads})  # in picoseconds
    if len(deadlines) > highest:
        return {"no-result": f"{len(deadlines)} deadlines need more than {highest} priorities"}
    priority = {deadline: highest - rank for rank, deadline in enumerate(deadlines)}
    return {
        "summary": f"{len(threads)} threads at {len(deadlines)} priorities",
        "outputs": [
            {"path": thread["path"], "property": "Priority", "value": priority[thread["Deadline"]]}
            for thread in threads
        ],
    }


json.dump(answer(json.load(sys.stdin)), sys.stdout)
