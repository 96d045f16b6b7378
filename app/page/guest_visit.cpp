#include "page/guest_visit.hpp"

#include <utility>

#include "views/screens.hpp"

namespace connect4::app::page {

GuestVisit::GuestVisit(std::unique_ptr<remote::Network> network, const Invitation& invitation,
                       std::function<void()> wake)
    : controller_({GameStore(Archive("games.txt", {}, memoryStorage()), std::nullopt, localTime),
                   {.autoSave = true}},
                  std::move(network)),
      screens_(controller_, thinker_, {FrontEnd::Kind::GuestsPage, std::move(wake)}, 0),
      visit_(screens_, guestScreen(screens_, invitation)) {}

}  // namespace connect4::app::page
