#include "gaze_csv.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <istream>
#include <map>
#include <ranges>
#include <utility>

#include <fmt/core.h>

#include <aqueduct/xml/typed_text.hpp>

#include "arguments.hpp"

namespace aqueduct::cli {
namespace {

using Cells = std::vector<std::string>;

/// Reads to a line end that is not inside quotes, and counts the lines.
Result<std::string> read_row(std::istream& input, int& line) {
  std::string row;
  bool quoted = false;
  for (char letter = 0; input.get(letter); row += letter) {
    if (letter == '\r' && input.peek() == '\n') input.get(letter);
    if (letter == '\r' || letter == '\n') ++line;
    if ((letter == '\r' || letter == '\n') && !quoted) break;
    if (letter == '"') quoted = !quoted;
    if (letter == '\0') return failure("this is not plain text; save it as CSV in UTF-8");
    if (row.size() == 4096) return failure("the row is longer than 4096 bytes");
  }
  if (quoted) return failure("a quotation mark is never closed");
  return row.substr(row.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

Cells cells_of(std::string_view row, char separator) {
  Cells cells(1);
  bool quoted = false;
  for (const char letter : row) {
    if (letter == '"') quoted = !quoted;
    if (letter == separator && !quoted) cells.emplace_back();
    if (letter != '"' && (letter != separator || quoted)) cells.back() += letter;
  }
  std::ranges::transform(cells, cells.begin(), xml::as_word);
  return cells;
}

bool is_one_of(std::string_view text, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, text) != words.end();
}

struct CsvColumn {
  std::string_view name;
  double most_thousands = 0;
  std::size_t place = 0;
  /// For each decimal mark, an error for as long as all its numbers look like 1,250.
  std::map<char, std::optional<Error>> doubts;

  Result<double> number_in(const Cells& cells, int line) {
    const auto fault = [&](std::string_view why) {
      return Error{fmt::format("{} is '{}', {}", name, xml::excerpt(cells[place]), why), {}, line};
    };
    std::string text = cells[place].substr(cells[place].starts_with('+') ? 1 : 0);
    const std::size_t point = std::min(text.find_first_of(".,"), text.size());
    const char mark = point < text.size() ? std::exchange(text[point], '.') : '.';
    const double number = parse_number(text).value_or(HUGE_VAL);
    const double size = std::abs(number);
    if (size > 1e15) return tl::unexpected(fault("not a plain number of at most 15 digits"));
    if (text.size() == point + 4 && size >= 1 && size < most_thousands) {
      doubts.emplace(mark, fault("which may be in thousands; save it with no separators"));
    } else if (point < text.size()) {
      doubts[mark].reset();
    }
    return number;
  }
};

struct CsvHeader {
  char separator = ',';
  std::size_t width = 0;
  /// No screen is 17,000 px wide.
  std::array<CsvColumn, 4> columns{{{"t_ms", 1000}, {"x", 17}, {"y", 17}, {"valid"}}};

  std::size_t last_place() const {
    return std::ranges::max_element(columns, {}, &CsvColumn::place)->place;
  }
};

Result<CsvHeader> read_header(std::istream& input, int& line) {
  for (int start = line; input && start <= 20; start = line) {
    const Result<std::string> row = read_row(input, line);
    if (!row) return failure(row.error().cause, {}, start);
    for (const char separator : {',', ';', '\t', '|'}) {
      const Cells names = cells_of(*row, separator);
      CsvHeader header{separator, names.size()};
      std::string_view repeated;
      for (CsvColumn& column : header.columns) {
        const auto names_it = [&](const auto& cell) { return xml::spells(cell, column.name); };
        column.place =
            static_cast<std::size_t>(std::ranges::find_if(names, names_it) - names.begin());
        if (std::ranges::count_if(names, names_it) > 1) repeated = column.name;
      }
      if (header.last_place() == names.size()) continue;
      if (repeated.empty()) return header;
      return failure(fmt::format("two columns are named {}", repeated), {}, start);
    }
  }
  return failure("no header with the columns t_ms, x, y and valid in the first 20 lines", {}, 1);
}

/// Empty for a row that holds no data.
Result<std::optional<gaze::Sample>> sample_in(std::string_view row, int line, CsvHeader& header) {
  const Cells cells = cells_of(row, header.separator);
  const auto empty_from = [&](std::size_t place) {
    return std::ranges::all_of(cells | std::views::drop(place), &std::string::empty);
  };
  // With more cells, a leading # is a spreadsheet's error, such as #N/A.
  if (empty_from(0) || (cells.size() == 1 && row.starts_with('#'))) return std::nullopt;
  if (cells.size() <= header.last_place() || !empty_from(header.width)) {
    return failure(fmt::format("the row has {} cells, not {}", cells.size(), header.width));
  }
  auto& [t_ms, x, y, valid] = header.columns;
  const Result<double> time = t_ms.number_in(cells, line);
  if (!time) return tl::unexpected(time.error());
  const std::string& flag = cells[valid.place];
  const bool is_valid = is_one_of(flag, {"true", "yes"}) || valid.number_in(cells, line) == 1;
  if (!is_valid && !is_one_of(flag, {"false", "no"}) && valid.number_in(cells, line) != 0) {
    return failure(fmt::format("valid is '{}', not 0 or 1", xml::excerpt(flag)));
  }
  const auto is_lost = [&](const CsvColumn& column) {
    return is_one_of(cells[column.place], {"", "nan", "-nan", "na", "inf", "-inf"});
  };
  if (!is_valid || is_lost(x) || is_lost(y)) return gaze::Sample{Milliseconds(*time)};
  const Result<double> across = x.number_in(cells, line);
  const Result<double> down = y.number_in(cells, line);
  if (!across || !down) return tl::unexpected((across ? down : across).error());
  return gaze::Sample{Milliseconds(*time),
                      Vec2{static_cast<float>(*across), static_cast<float>(*down)}};
}

}  // namespace

Result<void> read_gaze_csv(std::istream& input,
                           const std::function<void(const gaze::Sample&)>& take) {
  int line = 1;
  Result<CsvHeader> header = read_header(input, line);
  if (!header) return tl::unexpected(header.error());
  for (int start = line; input; start = line) {
    const auto sample = read_row(input, line).and_then([&](const std::string& row) {
      return sample_in(row, start, *header);
    });
    if (!sample) return failure(sample.error().cause, {}, start);
    if (*sample) take(**sample);
  }
  for (const CsvColumn& column : header->columns) {
    for (const std::optional<Error>& doubt : column.doubts | std::views::values) {
      if (doubt) return tl::unexpected(*doubt);
    }
  }
  return {};
}

}  // namespace aqueduct::cli
