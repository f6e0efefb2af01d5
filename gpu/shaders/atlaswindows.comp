// Samples windows of 8×8 cells, a lane for each, with a row of groups for each game. The first pass
// copies them to scratch, a word for each row, and the second counts those that equal no earlier one.
layout(location = 0) uniform int firstGame;
layout(location = 1) uniform int pass;

const int MOST_WINDOWS = 1024;

int startOf(int window) { return 8 * (MOST_WINDOWS * int(gl_WorkGroupID.y) + window); }

void copy(uint g, int window) {
    int across = games[g].windowsAcross, spacing = games[g].windowSpacing;
    ivec2 corner = ivec2(window % across, window / across) * spacing - across * spacing / 2;
    uint owners = 0u, pieces = 0u;
    for (int row = 0; row < 8; row++) {
        uint word = 0u;
        for (int col = 0; col < 8; col++) {
            uint owner = ownerAt(g, corner + ivec2(col, row));
            word = word << 4 | owner;
            owners |= 1u << owner;
            pieces += min(owner, 1u);
        }
        scratch[startOf(window) + row] = word;
    }
    atomicAdd(games[g].windowPieces, pieces);
    if (bitCount(owners >> 1) == 1) atomicAdd(games[g].unmixedPieces, pieces);
}

bool repeats(int window) {
    for (int earlier = 0; earlier < window; earlier++) {
        int row = 0;
        while (row < 8 && scratch[startOf(earlier) + row] == scratch[startOf(window) + row]) row++;
        if (row == 8) return true;
    }
    return false;
}

void main() {
    uint g = uint(firstGame) + gl_WorkGroupID.y;
    int window = int(gl_GlobalInvocationID.x);
    if (window >= games[g].windowsAcross * games[g].windowsAcross) return;
    if (pass == 0) copy(g, window);
    else if (!repeats(window)) atomicAdd(games[g].distinctWindows, 1u);
}
