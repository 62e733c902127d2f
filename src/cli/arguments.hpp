#pragma once

#include <optional>
#include <string_view>

namespace aqueduct::cli {

/// The whole of the text as a finite number, whatever the locale.
std::optional<double> parse_number(std::string_view text);

std::optional<int> parse_whole_number(std::string_view text, int least, int most);

struct Dimensions {
  int across = 0;
  int down = 0;
};

/// Reads `WxH`, each a whole number from `least` to `most`.
std::optional<Dimensions> parse_dimensions(std::string_view text, int least, int most);

}  // namespace aqueduct::cli
