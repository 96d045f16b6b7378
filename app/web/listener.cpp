#include "web/listener.hpp"

#include <fmt/format.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>

#include <array>
#include <cerrno>
#include <memory>
#include <stdexcept>
#include <system_error>
#include <utility>

namespace connect4::app::web {
namespace {

std::unique_ptr<addrinfo, void (*)(addrinfo*)> lookUpAddress(const std::string& address, int port) {
    addrinfo hints{};
    hints.ai_socktype = SOCK_STREAM;
    addrinfo* found = nullptr;
    const int error = getaddrinfo(address.c_str(), std::to_string(port).c_str(), &hints, &found);
    if (error != 0) {
        throw std::runtime_error(
            fmt::format("could not find the address {} ({}). Check its spelling", address,
                        gai_strerror(error)));
    }
    return {found, freeaddrinfo};
}

/// The addresses of this machine's network interfaces, and then loopback.
std::vector<std::string> ownAddresses(bool withIpv6) {
    std::vector<std::string> addresses;
    ifaddrs* interfaces = nullptr;
    getifaddrs(&interfaces);
    const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(interfaces, freeifaddrs);
    for (const ifaddrs* entry = interfaces; entry != nullptr; entry = entry->ifa_next) {
        const int family = entry->ifa_addr != nullptr ? entry->ifa_addr->sa_family : AF_UNSPEC;
        if ((entry->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING &&
            (family == AF_INET || (family == AF_INET6 && withIpv6))) {
            addresses.push_back(addressText(entry->ifa_addr));
        }
    }
    // A link-local address names our interface, which means nothing on the guest's machine.
    std::erase_if(addresses,
                  [](const std::string& address) { return address.starts_with("fe80:"); });
    addresses.emplace_back("127.0.0.1");
    return addresses;
}

/// Finds out where a listening socket can be reached.
Listener listenerOf(Descriptor socket, const std::string& code) {
    // This has room for an IPv4 address too, and both kinds have their port at the same offset.
    sockaddr_in6 address{};
    socklen_t length = sizeof address;
    getsockname(socket.number(), reinterpret_cast<sockaddr*>(&address), &length);
    const Invitation bound{addressText(reinterpret_cast<sockaddr*>(&address)),
                           ntohs(address.sin6_port), code};
    Listener listener{std::move(socket), {}, bound.isOnLoopback()};
    const bool isOnAll = bound.address == "::" || bound.address == "0.0.0.0";
    for (const std::string& own :
         isOnAll ? ownAddresses(bound.address == "::") : std::vector{bound.address}) {
        listener.invitations.push_back({own, bound.port, code});
    }
    return listener;
}

}  // namespace

Listener listenAt(const Invitation& place) {
    constexpr int on = 1;
    constexpr int off = 0;
    int error = 0;
    // "::" takes IPv4 too, but a machine may have no IPv6.
    for (const std::string& name : place.address.empty() ? std::vector<std::string>{"::", "0.0.0.0"}
                                                         : std::vector{place.address}) {
        const auto address = lookUpAddress(name, place.port);
        Descriptor owned(socket(address->ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0));
        if (owned.isOpen()) {
            setsockopt(owned.number(), SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
            setsockopt(owned.number(), IPPROTO_IPV6, IPV6_V6ONLY, &off, sizeof off);
            if (bind(owned.number(), address->ai_addr, address->ai_addrlen) == 0 &&
                listen(owned.number(), SOMAXCONN) == 0) {
                return listenerOf(std::move(owned), place.code);
            }
        }
        error = errno;
    }
    throw std::system_error(
        error, std::generic_category(),
        "could not listen on " +
            (place.address.empty() ? fmt::format("port {}", place.port) : place.place()));
}

std::string addressText(const sockaddr* address) {
    std::array<char, NI_MAXHOST> host{};
    getnameinfo(address, address->sa_family == AF_INET ? sizeof(sockaddr_in) : sizeof(sockaddr_in6),
                host.data(), host.size(), nullptr, 0, NI_NUMERICHOST);
    return host.data();
}

}  // namespace connect4::app::web
