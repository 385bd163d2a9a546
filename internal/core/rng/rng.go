// Package rng is the generator behind every chance in a game.
//
// The sequence and the bounded roll are part of the save and recording
// formats: changing either would change what a stored game does next.
package rng

import "math/bits"

// Rand is a SplitMix64 generator. Its value is its whole state.
type Rand uint64

const goldenGamma = 0x9e3779b97f4a7c15

// Next returns the next 64 random bits.
func (r *Rand) Next() uint64 {
	*r += goldenGamma
	z := uint64(*r)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Below returns a number in [0, n), each exactly as likely, by Lemire's
// method. n must not be 0.
func (r *Rand) Below(n uint64) uint64 {
	roll, rest := bits.Mul64(r.Next(), n)
	if rest < n {
		for uneven := -n % n; rest < uneven; {
			roll, rest = bits.Mul64(r.Next(), n)
		}
	}
	return roll
}

// Index picks one of n things. It rolls only when there is a choice.
func (r *Rand) Index(n int) int {
	if n <= 1 {
		return 0
	}
	return int(r.Below(uint64(n)))
}

// Derive returns the seed of the numbered stream that belongs to seed, so that
// the runs of a simulation do not depend on the order in which they are played.
func Derive(seed, stream uint64) uint64 {
	r := Rand(seed)
	r = Rand(r.Next() + stream*goldenGamma)
	return r.Next()
}
