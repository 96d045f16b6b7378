#include "net/socket.hpp"

#include <fmt/format.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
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

Descriptor socketFor(const addrinfo& address) {
    return Descriptor(socket(address.ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0));
}

void setOption(const Descriptor& socket, int level, int name, int value) {
    setsockopt(socket.number(), level, name, &value, sizeof value);
}

/// Moves go at once. A guest at `nc` sends no pings, so the kernel must notice when it is gone.
Descriptor tunedForPlay(Descriptor socket) {
    setOption(socket, IPPROTO_TCP, TCP_NODELAY, 1);
    setOption(socket, SOL_SOCKET, SO_KEEPALIVE, 1);
    setOption(socket, IPPROTO_TCP, TCP_KEEPIDLE, 4);
    setOption(socket, IPPROTO_TCP, TCP_KEEPINTVL, 2);
    setOption(socket, IPPROTO_TCP, TCP_USER_TIMEOUT, 12'000);
    return socket;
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

std::string_view adviceOn(int error) {
    if (error == ECONNREFUSED) {
        return "Check that your friend's connect4 host is running, and the port";
    }
    return "Check the address, that you are both on one network, and that the host's firewall lets "
           "that port in. Between houses, see 'connect4 host --help'";
}

}  // namespace

Descriptor listenAt(Invitation& place) {
    constexpr int backlog = 64;
    int error = 0;
    // "::" takes IPv4 too, but a machine may have no IPv6.
    for (const std::string& name : place.address.empty() ? std::vector<std::string>{"::", "0.0.0.0"}
                                                         : std::vector{place.address}) {
        const AddressList address = lookUpAddress(name, place.port);
        Descriptor listener = socketFor(*address);
        if (listener.number() < 0) {
            error = errno;
            continue;
        }
        setOption(listener, SOL_SOCKET, SO_REUSEADDR, 1);
        setOption(listener, IPPROTO_IPV6, IPV6_V6ONLY, 0);
        if (bind(listener.number(), address->ai_addr, address->ai_addrlen) == 0 &&
            listen(listener.number(), backlog) == 0) {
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

Descriptor acceptFrom(const Descriptor& listener) {
    return tunedForPlay(
        Descriptor(accept4(listener.number(), nullptr, nullptr, SOCK_NONBLOCK | SOCK_CLOEXEC)));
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

Descriptor connectTo(const Invitation& place, const std::function<bool(pollfd)>& wait) {
    const AddressList addresses = lookUpAddress(place.address, place.port);
    int error = 0;
    for (const addrinfo* address = addresses.get(); address != nullptr;
         address = address->ai_next) {
        Descriptor socket = socketFor(*address);
        const bool hasFailed = socket.number() < 0 ||
                               connect(socket.number(), address->ai_addr, address->ai_addrlen) != 0;
        error = hasFailed ? errno : 0;
        if (error == EINPROGRESS) {
            error = ETIMEDOUT;
            if (socklen_t length = sizeof error; wait({socket.number(), POLLOUT, 0})) {
                getsockopt(socket.number(), SOL_SOCKET, SO_ERROR, &error, &length);
            }
        }
        if (error == 0) {
            return tunedForPlay(std::move(socket));
        }
    }
    throw std::runtime_error(fmt::format("could not reach {} ({}). {}", place.place(),
                                         std::generic_category().message(error), adviceOn(error)));
}

}  // namespace connect4::app
