// Package vector says whether loops run in their AVX2 versions. Each has a twin in plain Go.
package vector

import "golang.org/x/sys/cpu"

// Enabled is changed only by tests. GODEBUG=cpu.avx2=off turns it off for a whole process.
var Enabled = cpu.X86.HasAVX2 && cpu.X86.HasBMI2 && cpu.X86.HasPOPCNT
