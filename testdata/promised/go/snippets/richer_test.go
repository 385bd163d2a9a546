package snippets

import (
	"fmt"
	"testing/fstest"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/load"
)

func ExampleExtensions() {
	content, _ := load.FS(fstest.MapFS{"events/boast.xml": {Data: []byte(`<event name="boast"><conditions>
		<condition type="RicherCondition" than="miller"><successCondition score="1"/></condition>
		</conditions><text>Look at this purse.</text></event>`)}}, Extensions)
	scheduler := engine.NewScheduler(content, engine.Options{})
	for _, wealth := range []int{0, 5} {
		_ = scheduler.Set("rook.wealth", wealth)
		event, err := scheduler.Pick("rest", "rook")
		fmt.Printf("%q %v\n", event, err)
	}
	// Output:
	// "" <nil>
	// "boast" <nil>
}
