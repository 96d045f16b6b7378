#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "room/room.hpp"
#include "storage/storage.hpp"

namespace connect4::room {

/// The rooms of `connect4 serve`, in a file each. A change adds the whole room to its file as one
/// more line, and the last whole line counts. Replacing the file at every move would wait for the
/// disk, and so hold up every other game.
class RoomFolder {
public:
    /// `report` is told of each file that can't be read, and of the first in a run of failed
    /// writes. Throws std::runtime_error if another server has the folder.
    RoomFolder(std::filesystem::path folder, std::function<void(std::string_view)> report);

    std::vector<Room> read(Time now) const;
    /// Throws std::runtime_error.
    void write(const Room& room);
    void remove(const Room& room);

private:
    std::filesystem::path fileOf(const Room& room) const { return folder_ / (room.code + ".json"); }

    std::filesystem::path folder_;
    std::function<void(std::string_view)> report_;
    std::shared_ptr<Storage> storage_ = fileStorage();
    std::unique_ptr<Storage::Lock> lock_;
    /// The size of each file that this run has written. Only those are sure to end in a whole line.
    std::unordered_map<std::string, std::size_t> sizes_;
    bool isFailing_ = false;
};

}  // namespace connect4::room
