// Package e2e tests the product whole: its commands, its manual, its promises and its layers.
package e2e
