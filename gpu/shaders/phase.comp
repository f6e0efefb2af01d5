// Fires one color, in place and without atomics on the cells: no two invocations touch the same one.
// A color comes back every 14 columns, once in an even one and once in an odd one.
uint visit(ivec2 invocation) {
    int even = 4 * (color + 7 - invocation.y % 7) % 7 * 2;
    ivec2 at = ivec2(14 * (invocation.x >> 1) + (even + 3 * (invocation.x & 1)) % 14, invocation.y);
    if (!inWorld(at)) return 0u;
    uint self = cells[placeOf(at)];
    if (!waiting(self)) return 0u;
    Turn t = turn(at, self);
    cells[placeOf(at)] = t.left;
    cells[placeOf(neighbor(at, t.direction))] = t.reached;
    setSteps(at, 0u);
    if (t.direction != STAY) setSteps(neighbor(at, t.direction), 1u << t.direction);
    return t.events | (t.direction != STAY && kindOf(t.found) == ZEBRA ? 1u << EATEN : 0u);
}
