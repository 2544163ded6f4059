"""Proves the best sum of an n x n adjacent-numbers grid with OR-tools CP-SAT, on one thread.

Usage: optimise_cp_sat.py N king|orthogonal

The model minimises wasted edges by unsatisfiable cores, which CP-SAT does far better than
maximising the sum. Prints the sum and the CPU seconds in the solver, without Python's share.
"""

import itertools
import sys
import time

from ortools.sat.python import cp_model

side, is_king = int(sys.argv[1]), sys.argv[2] == "king"
cells = list(itertools.product(range(side), repeat=2))


def touch(a, b):
    down, right = abs(a[0] - b[0]), abs(a[1] - b[1])
    return (max(down, right) if is_king else down + right) == 1


neighbours = {cell: [other for other in cells if touch(cell, other)] for cell in cells}
model = cp_model.CpModel()

# holds[cell][j] and above[cell][j] speak of the digit j + 1.
holds = {cell: [model.NewBoolVar("") for _ in range(len(neighbours[cell]) + 1)] for cell in cells}
above = {cell: [model.NewBoolVar("") for _ in neighbours[cell]] for cell in cells}
wasted = {(a, b): model.NewBoolVar("") for a in cells for b in neighbours[a] if a < b}

for cell in cells:
    model.AddExactlyOne(holds[cell])
    for j, is_above in enumerate(above[cell]):
        model.AddExactlyOne(holds[cell][: j + 1] + [is_above])
        givers = [other for other in neighbours[cell] if j < len(holds[other])]
        model.AddBoolOr([is_above.Not()] + [holds[other][j] for other in givers])
        for earlier, later in itertools.combinations(givers, 2):
            repeat = [is_above, holds[earlier][j], holds[later][j]]
            model.AddBoolOr([it.Not() for it in repeat] + [wasted[min(cell, later), max(cell, later)]])
for (a, b), is_wasted in wasted.items():
    for first, second in zip(holds[a], holds[b]):
        model.AddBoolOr([first.Not(), second.Not(), is_wasted])
model.Minimize(sum(wasted.values()))

solver = cp_model.CpSolver()
solver.parameters.num_workers = 1
solver.parameters.optimize_with_core = True
solver.parameters.linearization_level = 0
start = time.process_time()
if solver.Solve(model) != cp_model.OPTIMAL:
    sys.exit("CP-SAT did not finish")
print(len(cells) + len(wasted) - round(solver.ObjectiveValue()), time.process_time() - start)
