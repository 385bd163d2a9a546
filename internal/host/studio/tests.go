package studio

import (
	"fmt"

	"github.com/cardloom/cardloom/internal/author/scenario"
)

type testsAnswer struct {
	Passed   int                 `json:"passed"`
	Failures []*scenario.Failure `json:"failures"`
}

// runTests is `cardloom test`, on the game that is running.
func (s *Studio) runTests(c call, _ struct{}) (*testsAnswer, error) {
	scenarios, faults := s.options.Scenarios()
	if len(faults) > 0 {
		return nil, fmt.Errorf("the tests cannot be read: %s: %s", faults[0].Place, faults[0].Message)
	}
	answer := &testsAnswer{Failures: []*scenario.Failure{}}
	for _, test := range scenarios {
		if err := c.ctx.Err(); err != nil {
			return nil, err
		}
		if failure := test.Run(c.edition.content); failure != nil {
			answer.Failures = append(answer.Failures, failure)
		} else {
			answer.Passed++
		}
	}
	return answer, nil
}
