#pragma once

#include <string>
#include <string_view>
#include <vector>

/// Values as strings, to name a drawing by or to hash it. They must have no padding.
namespace aqueduct::render {

template <typename... Values>
std::string bytes_of(const Values&... values) {
  std::string bytes;
  bytes.reserve((sizeof values + ...));
  (bytes.append(reinterpret_cast<const char*>(&values), sizeof values), ...);
  return bytes;
}

template <typename Value>
std::string_view bytes_in(const std::vector<Value>& values) {
  return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(Value)};
}

}  // namespace aqueduct::render
