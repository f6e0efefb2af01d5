// Writes a number, to show that the device still runs kernels.
layout(local_size_x = 1) in;
layout(location = 0) uniform int serial;
layout(std430, binding = 0) restrict writeonly buffer Stamp { int stamp; };

void main() { stamp = serial; }
