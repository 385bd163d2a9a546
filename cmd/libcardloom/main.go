// Command libcardloom is the C library that clib/cardloom.h declares. From the top of a clone:
//
//	go build -buildmode=c-shared -o libcardloom.so ./cmd/libcardloom
package main

import _ "github.com/cardloom/cardloom/clib"

func main() {}
