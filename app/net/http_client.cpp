#include "net/http_client.hpp"

#include <dlfcn.h>
#include <fmt/format.h>

#include <stdexcept>

#include "io/terminal.hpp"

namespace connect4::app {
namespace {

/// libcurl needs some thirty other libraries. Loading them with the program would more than double
/// the time that the classic game takes to start, so it is loaded when a friend is first called.
void* curlsAddressOf(const char* name) {
    static void* const library = dlopen("libcurl.so.4", RTLD_NOW);
    void* const address = library == nullptr ? nullptr : dlsym(library, name);
    if (address == nullptr) {
        throw std::runtime_error("playing a friend needs libcurl 7.68 or later; install libcurl4");
    }
    return address;
}

// NOLINTNEXTLINE(*macro-usage): Only a macro can take both the type and the name of a function.
#define CURL_CALL(name) reinterpret_cast<decltype(&curl_##name)>(curlsAddressOf("curl_" #name))

std::size_t collect(const char* data, std::size_t /*one*/, std::size_t size, void* body) {
    constexpr std::size_t longestResponse = std::size_t{1} << 20;
    return static_cast<std::string*>(body)->append(data, size).size() <= longestResponse ? size : 0;
}

std::string_view adviceOn(CURLcode failure) {
    switch (failure) {
    case CURLE_COULDNT_RESOLVE_HOST:
        return "Check the spelling of the address";
    case CURLE_PEER_FAILED_VERIFICATION:
        return "Its certificate can't be trusted. If it is from an authority of your own, name "
               "that authority's file in SSL_CERT_FILE";
    case CURLE_COULDNT_CONNECT:
        return "Check that your friend's connect4 host is running, and the address and the port";
    default:
        return "Check the address, that you are both on one network, and that the host's firewall "
               "lets that port in. Over the internet, see 'connect4 host --help'";
    }
}

}  // namespace

HttpClient::HttpClient(const std::string& url) {
    [[maybe_unused]] static const CURLcode started = CURL_CALL(global_init)(CURL_GLOBAL_DEFAULT);
    // This is the newest function that we need, so an old library is refused here and not later.
    curlsAddressOf("curl_multi_wakeup");
    multi_.reset(CURL_CALL(multi_init)(), CURL_CALL(multi_cleanup));
    headers_.reset(CURL_CALL(slist_append)(nullptr, "Content-Type: application/json"),
                   CURL_CALL(slist_free_all));
    easy_.reset(CURL_CALL(easy_init)(), CURL_CALL(easy_cleanup));
    CURL* const easy = easy_.get();
    const auto setOption = CURL_CALL(easy_setopt);
    setOption(easy, CURLOPT_URL, url.c_str());
    setOption(easy, CURLOPT_HTTPHEADER, headers_.get());
    setOption(easy, CURLOPT_WRITEFUNCTION, collect);
    setOption(easy, CURLOPT_TIMEOUT, 10L);
    setOption(easy, CURLOPT_NOSIGNAL, 1L);
    // A plain link is for a machine nearby, and a web proxy on the way could read its secrets.
    if (!url.starts_with("https:")) {
        setOption(easy, CURLOPT_PROXY, "");
    }
    // The curl command reads these, but its library does not. The later one wins.
    for (const char* const variable : {"CURL_CA_BUNDLE", "SSL_CERT_FILE"}) {
        if (const std::string file = environmentValue(variable); !file.empty()) {
            setOption(easy, CURLOPT_CAINFO, file.c_str());
        }
    }
}

HttpClient::Response HttpClient::post(const std::string& json, const std::stop_token& stop) {
    CURLM* const multi = multi_.get();
    CURL* const easy = easy_.get();
    Response response;
    CURL_CALL(easy_setopt)(easy, CURLOPT_POSTFIELDS, json.c_str());
    CURL_CALL(easy_setopt)(easy, CURLOPT_WRITEDATA, &response.body);
    CURL_CALL(multi_add_handle)(multi, easy);
    const std::stop_callback onStop(stop, [&] { CURL_CALL(multi_wakeup)(multi); });
    int count = 0;
    while (CURL_CALL(multi_perform)(multi, &count) == CURLM_OK && count > 0 &&
           !stop.stop_requested()) {
        CURL_CALL(multi_poll)(multi, nullptr, 0, 1000, nullptr);
    }
    const CURLMsg* const ending = CURL_CALL(multi_info_read)(multi, &count);
    // NOLINTNEXTLINE(*union-access): This is how libcurl gives the result.
    const CURLcode result = ending != nullptr ? ending->data.result : CURLE_ABORTED_BY_CALLBACK;
    if (result == CURLE_OK) {
        CURL_CALL(easy_getinfo)(easy, CURLINFO_RESPONSE_CODE, &response.status);
    } else {
        response.body = fmt::format("({}). {}", CURL_CALL(easy_strerror)(result), adviceOn(result));
    }
    CURL_CALL(multi_remove_handle)(multi, easy);
    return response;
}

}  // namespace connect4::app
