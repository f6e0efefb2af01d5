// Package app is Truce's window.
package app
