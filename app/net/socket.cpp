#include "net/socket.hpp"

#include <fmt/format.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>
#include <sys/socket.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <memory>
#include <stdexcept>
#include <system_error>

namespace connect4::app {
namespace {

using AddressList = std::unique_ptr<addrinfo, void (*)(addrinfo*)>;

AddressList lookUpAddress(const std::string& address, int port) {
    addrinfo hints{};
    hints.ai_socktype = SOCK_STREAM;
    addrinfo* found = nullptr;
    if (const int error =
            getaddrinfo(address.c_str(), std::to_string(port).c_str(), &hints, &found);
        error != 0) {
        throw std::runtime_error(
            fmt::format("could not find the address {} ({}). Check its spelling", address,
                        gai_strerror(error)));
    }
    return {found, freeaddrinfo};
}

void setOption(const Descriptor& socket, int level, int name, int value) {
    setsockopt(socket.number(), level, name, &value, sizeof value);
}

struct Endpoint {
    std::string address;
    int port = 0;
};

Endpoint endpointOf(const sockaddr* address) {
    std::array<char, NI_MAXHOST> host{};
    std::array<char, NI_MAXSERV> port{'0'};
    getnameinfo(address, address->sa_family == AF_INET ? sizeof(sockaddr_in) : sizeof(sockaddr_in6),
                host.data(), host.size(), port.data(), port.size(),
                NI_NUMERICHOST | NI_NUMERICSERV);
    return {host.data(), std::stoi(port.data())};
}

Endpoint endpointOf(const Descriptor& socket) {
    sockaddr_storage address{};
    socklen_t length = sizeof address;
    getsockname(socket.number(), reinterpret_cast<sockaddr*>(&address), &length);
    return endpointOf(reinterpret_cast<sockaddr*>(&address));
}

}  // namespace

Descriptor listenAt(Invitation& place) {
    int error = 0;
    // "::" takes IPv4 too, but a machine may have no IPv6.
    for (const std::string& name : place.address.empty() ? std::vector<std::string>{"::", "0.0.0.0"}
                                                         : std::vector{place.address}) {
        const AddressList address = lookUpAddress(name, place.port);
        Descriptor listener(
            socket(address->ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0));
        if (listener.number() < 0) {
            error = errno;
            continue;
        }
        setOption(listener, SOL_SOCKET, SO_REUSEADDR, 1);
        setOption(listener, IPPROTO_IPV6, IPV6_V6ONLY, 0);
        if (bind(listener.number(), address->ai_addr, address->ai_addrlen) == 0 &&
            listen(listener.number(), SOMAXCONN) == 0) {
            place.port = endpointOf(listener).port;
            return listener;
        }
        error = errno;
    }
    throw std::system_error(
        error, std::generic_category(),
        "could not listen on " +
            (place.address.empty() ? fmt::format("port {}", place.port) : place.place()));
}

std::vector<std::string> addressesOf(const Descriptor& listener) {
    const std::string bound = endpointOf(listener).address;
    if (bound != "::" && bound != "0.0.0.0") {
        return {bound};
    }
    std::vector<std::string> addresses;
    ifaddrs* interfaces = nullptr;
    getifaddrs(&interfaces);
    const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(interfaces, freeifaddrs);
    for (const ifaddrs* entry = interfaces; entry != nullptr; entry = entry->ifa_next) {
        const int family = entry->ifa_addr != nullptr ? entry->ifa_addr->sa_family : AF_UNSPEC;
        if ((entry->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING &&
            (family == AF_INET || (family == AF_INET6 && bound == "::"))) {
            addresses.push_back(endpointOf(entry->ifa_addr).address);
        }
    }
    // A link-local address names our interface, which means nothing on the guest's machine.
    std::erase_if(addresses,
                  [](const std::string& address) { return address.starts_with("fe80:"); });
    addresses.emplace_back("127.0.0.1");
    return addresses;
}

}  // namespace connect4::app
