#include "go_asm.h"
#include "textflag.h"

DATA laneNumbers<>+0(SB)/8, $0x0706050403020100
GLOBL laneNumbers<>(SB), RODATA|NOPTR, $8

// Each lane is a cell. Its scents are summed as 16-bit halves: the zebra's in Y1, the lion's in Y2.
#define ADD_SCENTS(cells) \
	VPAND  cells, Y15, Y3; \
	VPADDW Y3, Y1, Y1; \
	VPSRLW $8, cells, Y3; \
	VPADDW Y3, Y2, Y2

#define ADD_CELLS(from) \
	VMOVDQU from, Y4; \
	ADD_SCENTS(Y4)

// Even columns touch the row above on either side, and odd ones the row below.
#define ADD_SLANT(offset) \
	VMOVDQU  offset(SI)(AX*4), Y4; \
	VPBLENDD $0xaa, offset(DX)(AX*4), Y4, Y4; \
	ADD_SCENTS(Y4)

#define XOR_SHIFTED(bits) \
	VPSRLD $bits, Y3, Y4; \
	VPXOR  Y4, Y3, Y3

// func growAVX2(dst, above, here, below *Cell, animals *uint64, n int, c *constants) (grass, lions int)
TEXT ·growAVX2(SB), NOSPLIT, $0-72
	MOVQ dst+0(FP), DI
	MOVQ above+8(FP), SI
	MOVQ here+16(FP), BX
	MOVQ below+24(FP), DX
	MOVQ animals+32(FP), R8
	MOVQ n+40(FP), CX
	MOVQ c+48(FP), R9

	VPBROADCASTD constants_evenBytes(R9), Y15
	VPBROADCASTD constants_linger(R9), Y14
	VPBROADCASTD constants_growth(R9), Y13
	VPBROADCASTD constants_scrambleA(R9), Y12
	VPBROADCASTD constants_scrambleB(R9), Y11
	VPBROADCASTD constants_grass(R9), Y10
	VPBROADCASTD constants_scent(R9), Y9
	VPBROADCASTD constants_key(R9), Y8
	VPMOVZXBD    laneNumbers<>(SB), Y3
	VPADDD       Y3, Y8, Y8
	XORQ         AX, AX
	XORQ         R10, R10 // bare cells
	XORQ         R11, R11 // lions

eight:
	VMOVDQU 4(BX)(AX*4), Y0
	VPAND   Y0, Y15, Y1
	VPSRLW  $8, Y0, Y2
	VPADDW  Y1, Y1, Y1
	VPADDW  Y2, Y2, Y2
	ADD_CELLS(4(SI)(AX*4))
	ADD_CELLS(4(DX)(AX*4))
	ADD_CELLS(0(BX)(AX*4))
	ADD_CELLS(8(BX)(AX*4))
	ADD_SLANT(0)
	ADD_SLANT(8)

	// Y5 is all ones where the kind's low bit is set, and Y6 where its high bit is.
	VPSLLD $23, Y0, Y5
	VPSLLD $22, Y0, Y6
	VPSRAD $31, Y5, Y5
	VPSRAD $31, Y6, Y6
	VPXOR  Y5, Y6, Y3
	VMOVMSKPS Y3, R12
	MOVB   R12, (R8)
	INCQ   R8

	// scent = min(sum * linger >> 11 + the animal's own, 255)
	VPSRLD   $16, Y1, Y1
	VPSRLD   $16, Y2, Y2
	VPMADDWD Y14, Y1, Y1
	VPMADDWD Y14, Y2, Y2
	VPSRLD   $11, Y1, Y1
	VPSRLD   $11, Y2, Y2
	VPANDN   Y5, Y6, Y3 // zebras
	VPAND    Y9, Y3, Y3
	VPADDUSB Y3, Y1, Y1
	VPANDN   Y6, Y5, Y3 // lions
	VMOVMSKPS Y3, R12
	POPCNTL  R12, R12
	ADDQ     R12, R11
	VPAND    Y9, Y3, Y3
	VPADDUSB Y3, Y2, Y2
	VPSLLD   $16, Y1, Y1
	VPSLLD   $24, Y2, Y2
	VPBROADCASTD constants_kept(R9), Y3
	VPAND    Y3, Y0, Y0
	VPOR     Y1, Y0, Y0
	VPOR     Y2, Y0, Y0

	// Scramble, and grow where the lowest byte is under growth, unless it is water or fully grown.
	VMOVDQA  Y8, Y3
	XOR_SHIFTED(16)
	VPMULLD  Y12, Y3, Y3
	XOR_SHIFTED(13)
	VPMULLD  Y11, Y3, Y3
	XOR_SHIFTED(16)
	VPSLLD   $24, Y3, Y3
	VPSRLD   $24, Y3, Y3
	VPCMPGTD Y3, Y13, Y3
	VPAND    Y5, Y6, Y5
	VPAND    Y10, Y0, Y4
	VPCMPEQD Y10, Y4, Y4
	VPOR     Y5, Y4, Y4
	VPANDN   Y3, Y4, Y3
	VPSLLD   $const_grassShift, Y3, Y3
	VPSUBD   Y3, Y0, Y0
	VMOVDQU  Y0, (DI)(AX*4)

	VPAND    Y10, Y0, Y0
	VPXOR    Y4, Y4, Y4
	VPCMPEQD Y4, Y0, Y0
	VMOVMSKPS Y0, R12
	POPCNTL  R12, R12
	ADDQ     R12, R10

	VPBROADCASTD constants_lanes(R9), Y3
	VPADDD   Y3, Y8, Y8
	ADDQ     $8, AX
	CMPQ     AX, CX
	JLT      eight

	VZEROUPPER
	SUBQ R10, CX
	MOVQ CX, grass+56(FP)
	MOVQ R11, lions+64(FP)
	RET

// func prefetch(cells []Cell)
TEXT ·prefetch(SB), NOSPLIT, $0-24
	MOVQ cells_base+0(FP), AX
	MOVQ cells_len+8(FP), CX

line:
	PREFETCHT1 (AX)
	ADDQ       $64, AX
	SUBQ       $16, CX
	JGT        line
	RET
