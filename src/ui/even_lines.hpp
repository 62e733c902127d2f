#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <aqueduct/ui/canvas.hpp>

namespace aqueduct::ui {

/// As many lines as `wrap` gives, but as narrow as they can be, so that the last is not one stray
/// word.
inline std::vector<std::string> even_lines(const Font& font, std::string_view text,
                                           const TextStyle& style, float width) {
  // A break at a space drops the space, so more letters mean that a word was broken.
  const auto letters = [](const std::vector<std::string>& all) {
    std::size_t count = 0;
    for (const std::string& line : all) count += line.size();
    return count;
  };
  std::vector<std::string> lines = wrap(font, text, style, width);
  for (float step = width / 4; lines.size() > 1 && step > style.size / 2; step /= 2) {
    std::vector<std::string> tried = wrap(font, text, style, width - step);
    if (tried.size() > lines.size() || letters(tried) > letters(lines)) continue;
    width -= step;
    lines = std::move(tried);
  }
  return lines;
}

}  // namespace aqueduct::ui
