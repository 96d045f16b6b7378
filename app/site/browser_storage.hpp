#pragma once

#include <emscripten/val.h>

#include <memory>

#include "storage/storage.hpp"

namespace connect4::app::site {

/// The files of `files`, which is a Files of web/src/site/files.ts. Its locks hold within this
/// program only, because a transaction keeps other tabs out for the whole of a request.
std::shared_ptr<Storage> browserStorage(emscripten::val files);

}  // namespace connect4::app::site
