// What the kernels of an atlas share. Each game has a square of cells in memory, and a plane of
// bits for each player, with its pieces in the order of the spiral.
//
// A cell is half a word: a bit for each player to whom it is closed, and above those 1 + its owner.
const uint CLOSED_TO_ALL = 0xfffu, OWNER_SHIFT = 12u;

// These two mirror the types in atlasrecords.go.
struct Game {
    int origin, stride, cells; // where cell 0 is, in halves of words; the halves in a row; the cells that have room
    int firstPlayer, players, turn, movesLeft;
    int settledCells, windowsAcross, windowSpacing, shownRadius;
    uint distinctWindows, windowPieces, unmixedPieces;
};
struct Player {
    int game, planeAt, firstLeap, leaps;
    uint victims, color;
    int next, x, y, last; // next is the cell at (x, y), and every cell before it is closed
    uint settledPieces, entries, hash[8], block[16];
};

layout(local_size_x = 32) in;
layout(std430, binding = 0) restrict buffer Games { Game games[]; };
layout(std430, binding = 1) restrict buffer Players { Player players[]; };
layout(std430, binding = 2) restrict coherent buffer Memory { uint memory[]; };
layout(std430, binding = 3) restrict readonly buffer Leaps { int leaps[]; }; // in halves of words
layout(std430, binding = 4) restrict buffer Scratch { uint scratch[]; };

uint cellAt(int place) { return memory[place >> 1] >> 16 * (place & 1) & 0xffffu; }

uint ownerAt(uint game, ivec2 at) { return cellAt(games[game].origin + at.y * games[game].stride + at.x) >> OWNER_SHIFT; }
