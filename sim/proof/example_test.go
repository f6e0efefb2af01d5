package proof_test

import (
	"context"
	"fmt"
	"log"
	"math/big"

	"truce/sim"
	"truce/sim/proof"
)

func Example() {
	scenario, err := sim.Preset("two-knights")
	if err != nil {
		log.Fatal(err)
	}
	p, err := proof.Find(context.Background(), scenario, proof.Limits{}, nil)
	if err != nil {
		log.Fatal(err)
	}
	moves, _ := new(big.Int).SetString("4000000000039170000000095901589", 10)
	fmt.Println("Black's last cell:", p.Standings(moves)[0].LastCell)
	fmt.Println("Black's share in the limit:", p.Shares()[0])
	// Output:
	// Black's last cell: 4000000000039282000000096441978
	// Black's share in the limit: 1/2
}
