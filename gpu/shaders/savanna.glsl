// The savanna's cells, as all of its kernels find them. Package savanna explains their bits.

const uint NOBODY = 0u, ZEBRA = 1u, LION = 2u, WATER = 3u;
const uint ENERGY = 0xffu, KIND = 0x300u, ACTED = 0x400u, COLLIDED = 0x800u, OCCUPANT = 0xfffu, GRASS = 0xf000u;

layout(local_size_x = 32, local_size_y = 4) in;
layout(location = 0) uniform int width;
layout(location = 1) uniform int height;
layout(location = 2) uniform int hasPlaces; // 0 if a site is its own place
layout(location = 3) uniform int hasSteps;
layout(std430, binding = 0) restrict buffer Cells { uint cells[]; };
layout(std430, binding = 1) restrict readonly buffer Places { uint places[]; };
layout(std430, binding = 2) restrict buffer Steps { uint steps[]; }; // a byte for each site

uint kindOf(uint cell) { return cell >> 8 & 3u; }
int grassOf(uint cell) { return int(cell >> 12 & 15u); }
ivec2 scentsOf(uint cell) { return ivec2(cell >> 16 & 0xffu, cell >> 24); }
bool inWorld(ivec2 at) { return at.x < width && at.y < height; }

int siteOf(ivec2 at) { return (at.y + 1) * (width + 2) + at.x + 1; }

uint placeOf(ivec2 at) {
    if (hasPlaces == 0) return uint(siteOf(at));
    return places[siteOf(at)];
}
