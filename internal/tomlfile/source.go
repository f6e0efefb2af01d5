package tomlfile

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"truce/internal/text"
)

const maxNesting = 16

// inert matches comments and strings, in which brackets and dots mean nothing.
var inert = regexp.MustCompile(`(?s)#[^\n]*|"""(?:\\.|[^\\])*?"{3,5}|'''.*?'{3,5}|"(?:\\.|[^"\\\n])*"|'[^'\n]*'`)

var headerOrInert = regexp.MustCompile(`\[\[[ \t]*[A-Za-z]+[ \t]*\]\]|` + inert.String())

// foldHeaders spells [[Player]] and [[player]] alike, so that they make one list in file order.
func foldHeaders(source string) string {
	return headerOrInert.ReplaceAllStringFunc(source, func(match string) string {
		if match[0] != '[' {
			return match
		}
		return "[[" + foldKey(strings.Trim(match, "[]")) + "]]"
	})
}

var pastedOrInert = regexp.MustCompile("(?m:^```\\w*[ \t]*$)|\\p{Zs}|" + inert.String())

// unpaste removes what comes along with text copied from a web page: fences, and odd spaces.
func unpaste(source string) string {
	return pastedOrInert.ReplaceAllStringFunc(source, func(match string) string {
		if strings.ContainsRune(`#"'`, rune(match[0])) {
			return match
		}
		return " "
	})
}

// checkNesting refuses tables nested far deeper than any file of ours. The parser's memory grows
// with the square of the depth, so a small file could otherwise exhaust it.
func checkNesting(source string) error {
	line, brackets, dots := 1, 0, 0
	for _, r := range inert.ReplaceAllStringFunc(source, onlyLineEnds) {
		switch r {
		case '[', '{':
			brackets++
		case ']', '}':
			brackets = max(brackets-1, 0)
		case '.':
			dots++
		case ',', '=':
			dots = 0
		case '\n':
			line, dots = line+1, 0
		}
		if max(brackets, dots) > maxNesting {
			return fmt.Errorf("line %d: nested more than %d deep; is a bracket left open?", line, maxNesting)
		}
	}
	return nil
}

func onlyLineEnds(s string) string { return strings.Repeat("\n", strings.Count(s, "\n")) }

var keyOrInert = regexp.MustCompile(`(?m:^[ \t]*(?:\[\[[ \t]*["']?(\w+)["']?[ \t]*\]\]|["']?(\w+)["']?[ \t]*=))|` + inert.String())

// Mentions reports whether a text file has each of some keys, as "key =" or as "[[key]]". It works
// on a file that does not parse, to tell what that was meant to be.
func Mentions(data []byte, keys ...string) bool {
	source, _ := text.Decode(data) // what is not text mentions nothing
	found := map[string]bool{}
	for _, match := range keyOrInert.FindAllStringSubmatch(unpaste(source), -1) {
		found[foldKey(match[1]+match[2])] = true
	}
	return !slices.ContainsFunc(keys, func(key string) bool { return !found[key] })
}
