// Models all cells firing at once, without racing itself: each cell works out from the old world
// who steps onto it, and keeps the last of them in row order.
uint visit(ivec2 at) {
    if (!inWorld(at)) return 0u;
    uint cell = cells[placeOf(at)], events = 0u;
    int last = -1, arrivals = 0;
    uint winner = 0u;
    for (int direction = 0; direction <= STAY; direction++) {
        ivec2 from = neighbor(at, direction);
        uint animal = cells[placeOf(from)];
        if (!waiting(animal)) continue;
        Turn t = turn(from, animal);
        if (direction == STAY) {
            cell = t.direction == STAY ? t.reached : t.left;
            events = t.events;
        } else if (t.direction == (direction + 3) % 6) {
            arrivals++;
            if (from.y * width + from.x > last) {
                last = from.y * width + from.x;
                winner = t.reached;
            }
        }
    }
    next[placeOf(at)] = arrivals == 0 ? cell : winner | (arrivals > 1 ? COLLIDED : 0u);
    return events | (arrivals > 0 && kindOf(cell) == ZEBRA ? 1u << EATEN : 0u);
}
