// Ends a tick: scents spread, grass grows, and the world is counted. It reads one buffer and writes another.
uint visit(ivec2 at) {
    if (!inWorld(at)) return 0u;
    uint cell = cells[placeOf(at)], kind = kindOf(cell);
    ivec2 scents = 2 * scentsOf(cell);
    for (int direction = 0; direction < 6; direction++) scents += scentsOf(cells[placeOf(neighbor(at, direction))]);
    scents = min((scents * rules[LINGER] >> 11) + SCENT_PER_TICK * ivec2(kind == ZEBRA, kind == LION), 255);
    cell = cell & 0xffffu & ~ACTED | uint(scents.x) << 16 | uint(scents.y) << 24;
    if (int(randomAt(at) & 0xffu) < rules[GROWTH] && grassOf(cell) < 15 && kind != WATER) cell += 1u << 12;
    next[placeOf(at)] = cell;
    return (uint(grassOf(cell) > 0) | uint(kind == ZEBRA) << 1 | uint(kind == LION) << 2) << CENSUS;
}
