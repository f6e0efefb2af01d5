// Plays a game in each lane, by the plain rule. Each pass of the loop looks at one cell, so that lanes
// whose players must search far do not hold up the others. scratch[0] counts the games that go on.
layout(location = 0) uniform int gameCount;
layout(location = 1) uniform int passes;

// mark uses an atomic only because a lane need not wait for one whose result it ignores.
void mark(int place, uint bits) { atomicOr(memory[place >> 1], bits << 16 * (place & 1)); }

ivec2 nextOnSpiral(ivec2 at) {
    if (at.x > abs(at.y)) return at + ivec2(0, 1);
    if (at.y > 0 && at.x > -at.y) return at - ivec2(1, 0);
    if (at.x < 0 && at.y > at.x) return at - ivec2(0, 1);
    return at + ivec2(1, 0);
}

void main() {
    uint g = gl_GlobalInvocationID.x;
    if (g >= uint(gameCount)) return;
    Game game = games[g];
    int p = game.firstPlayer + game.turn, next = players[p].next;
    ivec2 at = ivec2(players[p].x, players[p].y);
    for (int pass = 0; pass < passes && game.movesLeft > 0 && next < game.cells; pass++) {
        int cell = next++, place = game.origin + at.y * game.stride + at.x;
        at = nextOnSpiral(at);
        if ((cellAt(place) >> game.turn & 1u) != 0u) continue;

        mark(place, CLOSED_TO_ALL | uint(game.turn + 1) << OWNER_SHIFT);
        uint victims = players[p].victims;
        for (int i = players[p].firstLeap, end = i + players[p].leaps; i < end; i++) mark(place + leaps[i], victims);
        atomicOr(memory[players[p].planeAt + (cell >> 5)], 1u << (cell & 31));
        players[p].last = cell;
        players[p].next = next;
        players[p].x = at.x;
        players[p].y = at.y;

        game.movesLeft--;
        game.turn = game.turn + 1 == game.players ? 0 : game.turn + 1;
        p = game.firstPlayer + game.turn;
        next = players[p].next;
        at = ivec2(players[p].x, players[p].y);
    }
    players[p].next = next;
    players[p].x = at.x;
    players[p].y = at.y;
    games[g].turn = game.turn;
    games[g].movesLeft = game.movesLeft;
    if (game.movesLeft > 0 && next < game.cells) atomicAdd(scratch[0], 1u);
}
