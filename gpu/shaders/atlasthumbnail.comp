// Draws thumbnails into scratch, a lane for each pixel, with a row of groups for each game. A pixel is
// the mean of the cells under it, by area. Lengths are in units of which a cell has side, and a pixel
// as many as there are cells across, so that all sums are whole numbers.
layout(location = 0) uniform int firstGame;
layout(location = 1) uniform int side;

void main() {
    uint g = uint(firstGame) + gl_WorkGroupID.y;
    int pixel = int(gl_GlobalInvocationID.x), radius = games[g].shownRadius, across = 2 * radius + 1;
    if (pixel >= side * side) return;
    ivec2 from = ivec2(pixel % side, pixel / side) * across, to = from + across;
    uvec3 sum = uvec3(0u);
    for (int row = from.y / side; row * side < to.y; row++) {
        for (int col = from.x / side; col * side < to.x; col++) {
            ivec2 corner = ivec2(col, row) * side, overlap = min(corner + side, to) - max(corner, from);
            int owner = int(ownerAt(g, ivec2(col - radius, radius - row)));
            uint color = owner == 0 ? ~0u : players[games[g].firstPlayer + owner - 1].color;
            sum += uint(overlap.x * overlap.y) * (uvec3(color) >> uvec3(0, 8, 16) & 0xffu);
        }
    }
    uint area = uint(across * across);
    uvec3 mean = (sum + area / 2u) / area;
    scratch[int(gl_WorkGroupID.y) * side * side + pixel] = mean.r | mean.g << 8 | mean.b << 16 | 0xffu << 24;
}
