// Hashes and counts each player's pieces, a lane for each player. A dispatch takes some 64-bit words
// of the player's plane. The hash is SHA-256 (FIPS 180-4) of the bytes that package atlas hashes: the
// first cell and the bits of word 0 and of each later word that has a piece, as little-endian numbers.
layout(location = 0) uniform int playerCount;
layout(location = 1) uniform int firstWord;
layout(location = 2) uniform int endWord;

const uint START[8] = uint[](
    0x6a09e667u, 0xbb67ae85u, 0x3c6ef372u, 0xa54ff53au, 0x510e527fu, 0x9b05688cu, 0x1f83d9abu, 0x5be0cd19u);
const uint ROUND_CONSTANTS[64] = uint[](
    0x428a2f98u, 0x71374491u, 0xb5c0fbcfu, 0xe9b5dba5u, 0x3956c25bu, 0x59f111f1u, 0x923f82a4u, 0xab1c5ed5u,
    0xd807aa98u, 0x12835b01u, 0x243185beu, 0x550c7dc3u, 0x72be5d74u, 0x80deb1feu, 0x9bdc06a7u, 0xc19bf174u,
    0xe49b69c1u, 0xefbe4786u, 0x0fc19dc6u, 0x240ca1ccu, 0x2de92c6fu, 0x4a7484aau, 0x5cb0a9dcu, 0x76f988dau,
    0x983e5152u, 0xa831c66du, 0xb00327c8u, 0xbf597fc7u, 0xc6e00bf3u, 0xd5a79147u, 0x06ca6351u, 0x14292967u,
    0x27b70a85u, 0x2e1b2138u, 0x4d2c6dfcu, 0x53380d13u, 0x650a7354u, 0x766a0abbu, 0x81c2c92eu, 0x92722c85u,
    0xa2bfe8a1u, 0xa81a664bu, 0xc24b8b70u, 0xc76c51a3u, 0xd192e819u, 0xd6990624u, 0xf40e3585u, 0x106aa070u,
    0x19a4c116u, 0x1e376c08u, 0x2748774cu, 0x34b0bcb5u, 0x391c0cb3u, 0x4ed8aa4au, 0x5b9cca4fu, 0x682e6ff3u,
    0x748f82eeu, 0x78a5636fu, 0x84c87814u, 0x8cc70208u, 0x90befffau, 0xa4506cebu, 0xbef9a3f7u, 0xc67178f2u);

uint hash[8], block[16];

uint rotate(uint x, uint right) { return x >> right | x << 32u - right; }
uint bigEndian(uint x) { return rotate(x, 8u) & 0xff00ff00u | rotate(x, 24u) & 0x00ff00ffu; }

void compress() {
    uint a = hash[0], b = hash[1], c = hash[2], d = hash[3], e = hash[4], f = hash[5], g = hash[6], h = hash[7];
    for (int i = 0; i < 64; i++) {
        if (i >= 16) {
            uint early = block[i + 1 & 15], late = block[i + 14 & 15];
            block[i & 15] += (rotate(early, 7u) ^ rotate(early, 18u) ^ early >> 3) + block[i + 9 & 15] + (rotate(late, 17u) ^ rotate(late, 19u) ^ late >> 10);
        }
        uint first = h + (rotate(e, 6u) ^ rotate(e, 11u) ^ rotate(e, 25u)) + (e & f ^ ~e & g) + ROUND_CONSTANTS[i] + block[i & 15];
        uint second = (rotate(a, 2u) ^ rotate(a, 13u) ^ rotate(a, 22u)) + (a & b ^ a & c ^ b & c);
        h = g; g = f; f = e; e = d + first;
        d = c; c = b; b = a; a = first + second;
    }
    hash = uint[](hash[0] + a, hash[1] + b, hash[2] + c, hash[3] + d, hash[4] + e, hash[5] + f, hash[6] + g, hash[7] + h);
}

// setQuarter fills the quarter of the block that an entry of 16 bytes goes into.
void setQuarter(uint entry, uvec4 words) {
    uint at = entry % 4u * 4u;
    block[at] = words.x; block[at + 1u] = words.y; block[at + 2u] = words.z; block[at + 3u] = words.w;
}

// countBelow returns the set bits of a word that are among its lowest n, for any n.
uint countBelow(uint bits, int n) { return uint(bitCount(n >= 32 ? bits : bits & (1u << max(n, 0)) - 1u)); }

void main() {
    uint p = gl_GlobalInvocationID.x;
    if (p >= uint(playerCount)) return;
    uint entries = players[p].entries, settled = players[p].settledPieces;
    int lastWord = max(players[p].last, 0) / 64, settledCells = games[players[p].game].settledCells;
    hash = firstWord == 0 ? START : players[p].hash;
    block = players[p].block;
    for (int word = firstWord; word < min(endWord, lastWord + 1); word++) {
        uint low = memory[players[p].planeAt + 2 * word], high = memory[players[p].planeAt + 2 * word + 1];
        settled += countBelow(low, settledCells - 64 * word) + countBelow(high, settledCells - 64 * word - 32);
        if ((low | high) == 0u && word > 0) continue;
        setQuarter(entries++, uvec4(bigEndian(uint(64 * word)), 0u, bigEndian(low), bigEndian(high)));
        if (entries % 4u == 0u) compress();
    }
    if (lastWord >= firstWord && lastWord < endWord) { // the padding, which always fits the block
        setQuarter(entries, uvec4(0x80000000u, 0u, 0u, 0u));
        for (uint entry = entries % 4u + 1u; entry < 4u; entry++) setQuarter(entry, uvec4(0u));
        block[15] = 128u * entries;
        compress();
    }
    players[p].hash = hash;
    players[p].block = block;
    players[p].entries = entries;
    players[p].settledPieces = settled;
}
