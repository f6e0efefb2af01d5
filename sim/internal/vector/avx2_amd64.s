#include "textflag.h"

// EACH_FOUR runs a step for words AX to AX+3 of DI, SI and DX. No step is harmed by being done twice,
// so the last simply overlaps the one before it.
#define EACH_FOUR(STEP) \
	SUBQ $4, CX; \
	XORQ AX, AX; \
loop: \
	STEP; \
	VMOVDQU Y0, (DI)(AX*8); \
	ADDQ $4, AX; \
	CMPQ AX, CX; \
	JLT  loop; \
	MOVQ CX, AX; \
	STEP; \
	VMOVDQU Y0, (DI)(AX*8); \
	VZEROUPPER; \
	RET

#define NEITHER \
	VMOVDQU (SI)(AX*8), Y0; \
	VPOR    (DX)(AX*8), Y0, Y0; \
	VPXOR   Y1, Y0, Y0

#define REMOVE_BOTH \
	VMOVDQU (SI)(AX*8), Y0; \
	VPOR    (DX)(AX*8), Y0, Y0; \
	VPANDN  (DI)(AX*8), Y0, Y0

#define OR_DIFFERENCE \
	VMOVDQU (SI)(AX*8), Y0; \
	VPXOR   (DX)(AX*8), Y0, Y0; \
	VPOR    (DI)(AX*8), Y0, Y0

// SI is the words to shift up, and DX the ones before them, whose top bits come in.
#define OR_SHIFTED \
	VMOVDQU (SI)(AX*8), Y0; \
	VMOVDQU (DX)(AX*8), Y1; \
	VPSLLQ  X2, Y0, Y0; \
	VPSRLQ  X3, Y1, Y1; \
	VPOR    Y1, Y0, Y0; \
	VPOR    (DI)(AX*8), Y0, Y0

// func neither(dst, a, b *uint64, n int)
TEXT ·neither(SB), NOSPLIT, $0-32
	MOVQ     dst+0(FP), DI
	MOVQ     a+8(FP), SI
	MOVQ     b+16(FP), DX
	MOVQ     n+24(FP), CX
	VPCMPEQQ Y1, Y1, Y1
	EACH_FOUR(NEITHER)

// func removeBoth(dst, a, b *uint64, n int)
TEXT ·removeBoth(SB), NOSPLIT, $0-32
	MOVQ dst+0(FP), DI
	MOVQ a+8(FP), SI
	MOVQ b+16(FP), DX
	MOVQ n+24(FP), CX
	EACH_FOUR(REMOVE_BOTH)

// func orDifference(dst, a, b *uint64, n int)
TEXT ·orDifference(SB), NOSPLIT, $0-32
	MOVQ dst+0(FP), DI
	MOVQ a+8(FP), SI
	MOVQ b+16(FP), DX
	MOVQ n+24(FP), CX
	EACH_FOUR(OR_DIFFERENCE)

// func orShifted(dst, a, b *uint64, n int, shift uint)
TEXT ·orShifted(SB), NOSPLIT, $0-40
	MOVQ  dst+0(FP), DI
	MOVQ  a+8(FP), SI
	MOVQ  b+16(FP), DX
	MOVQ  n+24(FP), CX
	MOVQ  shift+32(FP), AX
	MOVQ  $64, BX
	SUBQ  AX, BX
	VMOVQ AX, X2
	VMOVQ BX, X3
	EACH_FOUR(OR_SHIFTED)

// The set bits in each value of half a byte.
DATA nibbleCounts<>+0(SB)/8, $0x0302020102010100
DATA nibbleCounts<>+8(SB)/8, $0x0403030203020201
GLOBL nibbleCounts<>(SB), RODATA|NOPTR, $16

// func count(words *uint64, n int) int
TEXT ·count(SB), NOSPLIT, $0-24
	MOVQ           words+0(FP), SI
	MOVQ           n+8(FP), CX
	VBROADCASTI128 nibbleCounts<>(SB), Y4
	MOVQ           $0x0f, AX
	VMOVQ          AX, X5
	VPBROADCASTB   X5, Y5
	VPXOR          Y6, Y6, Y6
	VPXOR          Y7, Y7, Y7

four:
	VMOVDQU (SI), Y0
	VPSRLW  $4, Y0, Y1
	VPAND   Y5, Y0, Y0
	VPAND   Y5, Y1, Y1
	VPSHUFB Y0, Y4, Y0
	VPSHUFB Y1, Y4, Y1
	VPADDB  Y1, Y0, Y0
	VPSADBW Y6, Y0, Y0 // adds up the bytes of each word
	VPADDQ  Y0, Y7, Y7
	ADDQ    $32, SI
	SUBQ    $4, CX
	JGT     four

	VEXTRACTI128 $1, Y7, X0
	VPADDQ       X7, X0, X0
	VPSRLDQ      $8, X0, X1
	VPADDQ       X1, X0, X0
	VMOVQ        X0, AX
	MOVQ         AX, ret+16(FP)
	VZEROUPPER
	RET

// func leadingZeros(words *uint64, n int) int
TEXT ·leadingZeros(SB), NOSPLIT, $0-24
	MOVQ words+0(FP), SI
	MOVQ n+8(FP), CX
	XORQ AX, AX

four:
	VMOVDQU (SI)(AX*8), Y0
	VPTEST  Y0, Y0
	JNZ     found
	ADDQ    $4, AX
	CMPQ    AX, CX
	JLT     four

found:
	MOVQ AX, ret+16(FP)
	VZEROUPPER
	RET
