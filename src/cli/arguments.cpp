#include "arguments.hpp"

#include <charconv>
#include <cmath>

namespace aqueduct::cli {

std::optional<double> parse_number(std::string_view text) {
  double number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || end != text.data() + text.size() || !std::isfinite(number)) return {};
  return number;
}

std::optional<int> parse_whole_number(std::string_view text, int least, int most) {
  const std::optional<double> number = parse_number(text);
  if (!number || *number != std::floor(*number) || *number < least || *number > most) return {};
  return static_cast<int>(*number);
}

std::optional<Dimensions> parse_dimensions(std::string_view text, int least, int most) {
  const std::size_t cross = text.find_first_of("xX");
  if (cross == std::string_view::npos) return {};
  const auto across = parse_whole_number(text.substr(0, cross), least, most);
  const auto down = parse_whole_number(text.substr(cross + 1), least, most);
  if (!across || !down) return {};
  return Dimensions{*across, *down};
}

}  // namespace aqueduct::cli
