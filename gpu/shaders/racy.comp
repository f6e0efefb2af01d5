// Models the cells of one color of any formula firing at once, without racing itself: each cell
// works out from the old world who steps onto it, and keeps the last of them in row order.
layout(location = 7) uniform int a;
layout(location = 8) uniform int b;
layout(location = 9) uniform int d;
layout(location = 10) uniform int m;

uint visit(ivec2 at) {
    if (!inWorld(at)) return 0u;
    uint cell = cells[placeOf(at)], events = 0u;
    uint arrivals = 0u, winner = 0u; // the directions of the steps onto it, and what the last one writes
    int last = -1;
    for (int direction = 0; direction <= STAY; direction++) {
        ivec2 from = neighbor(at, direction);
        uint animal = cells[placeOf(from)];
        if (!waiting(animal) || (a * from.x + b * from.y + d * (from.x & 1)) % m != color) continue;
        Turn t = turn(from, animal);
        if (direction == STAY) {
            cell = t.direction == STAY ? t.reached : t.left;
            events = t.events;
            setSteps(at, 0u);
        } else if (t.direction == (direction + 3) % 6) {
            arrivals |= 1u << t.direction;
            if (from.y * width + from.x > last) {
                last = from.y * width + from.x;
                winner = t.reached;
            }
        }
    }
    if (arrivals == 0u) {
        next[placeOf(at)] = cell;
        return events;
    }
    next[placeOf(at)] = winner | (bitCount(arrivals) > 1 ? COLLIDED : 0u);
    setSteps(at, arrivals);
    return events | (kindOf(cell) == ZEBRA ? 1u << EATEN : 0u);
}
