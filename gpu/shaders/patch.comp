// Copies a rectangle of the savanna in row order, so that it can be read back in one piece.
layout(location = 4) uniform int left;
layout(location = 5) uniform int top;
layout(location = 6) uniform int columns;
layout(location = 7) uniform int rows;
layout(std430, binding = 3) restrict writeonly buffer Copies { uvec2 copies[]; }; // a cell and its steps

void main() {
    ivec2 offset = ivec2(gl_GlobalInvocationID.xy), at = ivec2(left, top) + offset;
    if (offset.x >= columns || offset.y >= rows) return;
    uint directions = 0u;
    if (hasSteps != 0) directions = steps[siteOf(at) >> 2] >> 8 * (siteOf(at) & 3) & 0xffu;
    copies[offset.y * columns + offset.x] = uvec2(cells[placeOf(at)], directions);
}
