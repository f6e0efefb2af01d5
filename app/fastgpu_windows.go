//go:build cgo

package app

// NVIDIA's and AMD's drivers look for these names in a program, on a laptop with two GPUs, and
// otherwise give it the weak one.

/*
__declspec(dllexport) unsigned long NvOptimusEnablement = 1;
__declspec(dllexport) int AmdPowerXpressRequestHighPerformance = 1;
*/
import "C"
