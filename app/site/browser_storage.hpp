#pragma once

#include <emscripten/val.h>

#include <memory>

#include "storage/storage.hpp"

namespace connect4::app::site {

/// A Storage over `files`, which is a Files of web/src/site/files.ts. Its locks hold within this
/// program only, because an IndexedDB transaction keeps other tabs out during a whole request.
std::shared_ptr<Storage> browserStorage(emscripten::val files);

}  // namespace connect4::app::site
