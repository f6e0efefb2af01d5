// Package runner runs a spiral game or a savanna on a goroutine of its own, so that the window
// stays responsive.
//
// Spiral and Savanna are built alike. Their methods put a command on a queue, and most return at
// once. A worker, which only the runner's goroutine may touch, carries out the commands, advances
// at the throttle's speed, and publishes immutable frames for the window to show.
package runner
