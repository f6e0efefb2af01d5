//go:build !unix

package safefile

// On Windows a lock would keep a file from being renamed, and an open file cannot be removed anyway.
const canLock = false

func lock(string) (unlock func(), locked bool) { return func() {}, false }
