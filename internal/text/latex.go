package text

import "strings"

var latexEscapes = strings.NewReplacer(
	`\`, `\textbackslash{}`, "{", `\{`, "}", `\}`, "$", `\$`, "&", `\&`, "#", `\#`, "%", `\%`, "_", `\_`,
	"^", `\textasciicircum{}`, "~", `\textasciitilde{}`, "<", `\textless{}`, ">", `\textgreater{}`, "|", `\textbar{}`,
	"−", "$-$", "√", `$\surd$`, "≈", `$\approx$`,
)

// ForLaTeX returns s as one line that LaTeX prints, and does not carry out.
func ForLaTeX(s string) string { return latexEscapes.Replace(Printable(s)) }
