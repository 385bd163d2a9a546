package server

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"strconv"
	"strings"
	"syscall"

	"github.com/cardloom/cardloom/internal/core/lists"
)

// Address is where a server listens.
type Address struct {
	Host string
	Port int
}

// ParseAddress reads HOST:PORT, or a port alone, which is on loopback.
func ParseAddress(written string) (Address, error) {
	hostAndPort := strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(written), "http://"), "/")
	if !strings.Contains(hostAndPort, ":") {
		hostAndPort = ":" + hostAndPort
	}
	host, digits, malformed := net.SplitHostPort(hostAndPort)
	port, err := strconv.ParseUint(digits, 10, 16)
	if malformed != nil || err != nil {
		return Address{}, fmt.Errorf("%q is not an address; give a port from 0 to 65535, as in 8080 or 127.0.0.1:8080", written)
	}
	return Address{cmp.Or(host, "127.0.0.1"), int(port)}, nil
}

func (a Address) String() string { return net.JoinHostPort(a.Host, strconv.Itoa(a.Port)) }

// IsLoopback reports whether only this machine can reach the address.
func (a Address) IsLoopback() bool {
	ip, _ := netip.ParseAddr(a.Host)
	return ip.IsLoopback() || strings.EqualFold(a.Host, "localhost")
}

// Errors of Windows that the package syscall does not name.
const (
	addressInUseOnWindows = syscall.Errno(10048)
	portReservedOnWindows = syscall.Errno(10013) // Hyper-V keeps whole ranges
)

// Listen takes the address, and returns it with the port that it got.
func (a Address) Listen() (net.Listener, Address, error) {
	listener, err := net.Listen("tcp", a.String())
	if errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, addressInUseOnWindows) {
		return nil, a, fmt.Errorf("port %d is taken, perhaps by another cardloom serve; stop that, or pick a free port with --addr 0", a.Port)
	}
	if errors.Is(err, portReservedOnWindows) {
		return nil, a, fmt.Errorf("the system keeps port %d for itself; pick a free one with --addr 0", a.Port)
	}
	if err != nil {
		return nil, a, err
	}
	return listener, Address{a.Host, listener.Addr().(*net.TCPAddr).Port}, nil
}

// URLs returns where to open the page. A server on every interface has one for each of this machine's IPv4 addresses.
func (a Address) URLs() []string {
	hosts := []string{a.Host}
	if ip, _ := netip.ParseAddr(a.Host); ip.IsUnspecified() {
		hosts = []string{"127.0.0.1"}
		own, _ := net.InterfaceAddrs() // without them, loopback still serves
		for _, address := range own {
			if network, is := address.(*net.IPNet); is && network.IP.To4() != nil && !network.IP.IsLoopback() {
				hosts = append(hosts, network.IP.String())
			}
		}
	}
	return lists.Map(hosts, func(host string) string { return "http://" + Address{host, a.Port}.String() + "/" })
}
