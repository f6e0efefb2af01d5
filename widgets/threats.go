package widgets

import "truce/sim"

// Threats is who threatens whom, and what to do when the user changes that. The graph and the
// matrix can share one. They never change Victims: OnChanged should, and then refresh them.
type Threats struct {
	Players   []PlayerBadge
	Victims   []sim.PlayerSet // one set for each player
	OnChanged func(attacker, victim int, on bool)
	OnHint    func(string) // told what a click would do, or "" when the pointer leaves
}

// threat is an arrow. One whose victim is nobody stands for the attacker's node.
type threat struct{ attacker, victim int }

const nobody = -1

var noThreat = threat{nobody, nobody}

func (t *Threats) has(a threat) bool { return t.Victims[a.attacker].Has(a.victim) }

func (t *Threats) report(a threat, on bool) {
	if t.OnChanged != nil {
		t.OnChanged(a.attacker, a.victim, on)
	}
}

func (t *Threats) toggle(a threat) { t.report(a, !t.has(a)) }

func (t *Threats) describe(a threat) string {
	victim, verb := t.Players[a.victim].Name, " does not threaten "
	if a.victim == a.attacker {
		victim = "itself"
	}
	if t.has(a) {
		verb = " threatens "
	}
	return t.Players[a.attacker].Name + verb + victim
}
