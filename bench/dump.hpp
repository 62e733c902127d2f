#pragma once

#include <fstream>
#include <string>

#include <fmt/core.h>

namespace aqueduct::bench {

/// False, after a message, if the file cannot be written.
inline bool write_dump(const std::string& path, const std::string& text) {
  std::ofstream file(path);
  file << text;
  file.close();
  if (!file) fmt::print(stderr, "{}: cannot be written\n", path);
  return !file.fail();
}

}  // namespace aqueduct::bench
