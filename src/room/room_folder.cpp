#include "room/room_folder.hpp"

#include <fmt/format.h>

#include <fstream>
#include <stdexcept>
#include <utility>

#include "room/json.hpp"
#include "text/unicode.hpp"

namespace connect4::room {

RoomFolder::RoomFolder(std::filesystem::path folder, std::function<void(std::string_view)> report)
    : folder_(std::move(folder)), report_(std::move(report)) {
    storage_->makeFolder(folder_);
    lock_ = storage_->tryLock(folder_ / "server");
    if (!lock_) {
        throw std::runtime_error(fmt::format(
            "another connect4 serve has the rooms in {}. Stop it, or set XDG_STATE_HOME to another "
            "folder",
            folder_.native()));
    }
}

std::vector<Room> RoomFolder::read(Time now) const {
    std::vector<Room> rooms;
    for (const std::filesystem::path& file : storage_->filesIn(folder_)) {
        try {
            if (file.extension() == ".json") {
                const std::string text = storage_->read(file).value_or("");
                // A crash may have cut the last line short.
                const std::string_view whole =
                    trim(std::string_view(text).substr(0, text.rfind('\n')));
                rooms.push_back(readRoom(whole.substr(whole.rfind('\n') + 1)));
                rooms.back().reopen(now);
            }
        } catch (const std::exception& error) {
            report_(fmt::format("{} is left as it is, and its room stays closed: {}", file.native(),
                                error.what()));
        }
    }
    return rooms;
}

void RoomFolder::write(const Room& room) {
    constexpr std::size_t longestFile = std::size_t{64} << 10;
    const std::string line = format(room) + '\n';
    std::size_t& size = sizes_[room.code];
    if (size > 0 && size < longestFile &&
        (std::ofstream(fileOf(room), std::ios::app) << line << std::flush)) {
        size += line.size();
        return;
    }
    size = 0;
    try {
        storage_->lock(fileOf(room))->replace(line);
    } catch (const std::runtime_error& error) {
        // The message starts with the file's name, which is the room's secret.
        if (const std::string_view words = error.what(); !std::exchange(isFailing_, true)) {
            report_(fmt::format("a room can't be written{}", words.substr(words.rfind(':'))));
        }
        throw;
    }
    size = line.size();
    isFailing_ = false;
}

void RoomFolder::remove(const Room& room) {
    std::error_code ignored;
    std::filesystem::remove(fileOf(room), ignored);
    sizes_.erase(room.code);
}

}  // namespace connect4::room
